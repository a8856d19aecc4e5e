package web_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestReviewingAndTryingAgain(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCAD", "FFFF")
	b.guess("DAEC")
	review := reviewOf(t, b.game())
	b.follow("#review")
	b.click("#skill-or-luck summary")
	b.see("h1", "Won in 4")
	b.see("#skill-or-luck .sum", "Your choices")
	b.see("#lesson", review.Takeaway.String())
	b.see(".codes-left", "1,296")
	equal(t, "points on the chart", b.count(".codes-left circle"), 5)
	equal(t, "the chart is beside the board", eval[bool](b, `{
		const [board, chart] = [".pegboard", ".codes-left"].map(s => document.querySelector(s).getBoundingClientRect());
		chart.left >= board.right;
	}`), true)

	b.click("#moves summary")
	b.follow("#retry-3")
	b.see("h1", "Classic practice")
	b.wantRows("AABB", "CCAD")
	b.guess(string(b.game().Secret))
	b.see("#outcome", "Cracked in 3!")
}
