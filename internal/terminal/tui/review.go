// This file is the screen that goes over a finished game a guess at a time.

package tui

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A reviewScreen sets each guess of a finished game against the best one.
type reviewScreen struct {
	m *model
	list
	game     play.Game
	analysis lookup[play.Review]
	browsed  bool // the player has chosen a guess for themselves
}

// minReview is the width in which the verdicts fit beside any board.
const minReview = 70

// openReview opens the review at the guess with most to learn from.
func (m *model) openReview(g play.Game) {
	r := &reviewScreen{m: m, game: g}
	m.open(r)
	r.analysis.start(m, m.reviewOf(g), func() {
		if row, found := r.analysis.value.Costliest(); found && !r.browsed {
			r.chosen = min(row, len(g.Clues)-1)
		}
	})
}

func (r *reviewScreen) moves() []coach.Move {
	moves := r.analysis.value.Moves
	return moves[:min(len(moves), len(r.game.Clues))]
}

func (r *reviewScreen) step(by int) {
	r.move(by, len(r.game.Clues))
	r.browsed = true
}

func (r *reviewScreen) keys() []key {
	m := r.m
	keys := append(m.scrollKeys("guess", r.step), r.analysis.retryKey()...)
	whole := key{names: "w", does: "whole review", do: r.openWhole}
	if !words.Result(r.game).Scored {
		return append(keys, whole)
	}
	return append(keys,
		key{names: "t", does: "try again", do: func() {
			m.startGame(play.Setup{Rules: r.game.Rules, Retry: &play.Retry{Game: r.game.ID, From: r.chosen + 1}})
		}},
		whole,
		m.shareKey(r.game, r.analysis.value),
	)
}

// openWhole shows all of the review as one page, with the reasoning that the screen has no room for.
func (r *reviewScreen) openWhole() {
	write := func(p paint.Painter, review play.Review) string { return report.Review(p, r.game, review) }
	r.m.open(&page{m: r.m, title: "whole review", body: r.analysis.body(r.m.theme, coachThinking, write)})
}

func (r *reviewScreen) draw(width, height int) block {
	m := r.m
	judged, title := r.analysis.value, fmt.Sprintf("review of game %s, %s", r.game.ID, r.game.Title())
	if skill := words.GameSkill(r.game, judged.Review); skill != "" {
		title += ", skill " + skill
	}
	heading := m.heading(title).within(width)
	takeaway := stack(wrap(cmp.Or(judged.Takeaway.String(), judged.Summary), width, plain), r.analysis.placeholder(m.theme, coachThinking, width))
	p := pegboard{
		theme: m.theme, game: r.game, rows: len(r.game.Clues), focus: r.chosen,
		pickRow: func(row int) { r.step(row - r.chosen) },
	}
	p.game.Secret = words.Result(r.game).Secret
	var head, detail block
	// The text gives up its spacing before the board does, and the takeaway before the detail is cut short.
	for _, try := range []struct {
		head         block
		detail, pegs size
	}{
		{stack(gap(0), spaced(heading, takeaway)), medium, medium},
		{stack(heading, takeaway), small, small},
		{heading, small, small},
	} {
		const marginWidth = 42
		var tallest int
		detail, tallest = r.details(try.detail, width)
		head = try.head
		room := height - head.height() - tallest - 1
		p.fit(width-marginWidth, room)
		if p.size >= try.pegs && p.height() <= room || tallest == 0 {
			break
		}
	}
	if status := m.status(width); status.height() > 0 {
		detail = status
	}
	p.scrollTo(r.chosen + 1)
	return stack(head, spaced(beside(p.draw(), gap(2), r.margin(&p, width-p.width()-2)), detail)).cut(0, height)
}

// details gives the chosen guess's, and the height of the tallest, for which the board leaves room so as to keep still.
func (r *reviewScreen) details(s size, width int) (chosen block, tallest int) {
	for row, move := range r.moves() {
		detail := r.detail(row, move, s, width)
		tallest = max(tallest, detail.height())
		if row == r.chosen {
			chosen = detail
		}
	}
	return chosen, tallest
}

// margin sets the verdict, the luck and the codes left beside each row.
func (r *reviewScreen) margin(p *pegboard, width int) block {
	m, moves := r.m, r.moves()
	if len(moves) == 0 || width < len(coach.Inaccuracy) {
		return block{}
	}
	const verdictWidth, luckWidth = 12, 14
	digits := len(fmt.Sprint(moves[0].Before))
	bar := width - verdictWidth - luckWidth - digits - 1
	columns := func(verdict, luck, left string) block {
		if bar < len("Codes") {
			return text(verdict)
		}
		return text(padded(verdict, verdictWidth) + padded(luck, luckWidth) + left)
	}
	luck := "Luck"
	if r.game.Kind.OnLadder() {
		luck = ""
	}
	margin := columns(m.Faint("Verdict"), m.Faint(luck), m.Faint("Codes left")).cut(-1-p.size.labelLine(), p.top())
	for row := p.first; row < min(len(moves), p.first+p.shown); row++ {
		move := moves[row]
		// Each guess divides the codes, so a scale of ratios shows its work.
		length := 1 + int(float64(bar-1)*math.Log(float64(max(1, move.After)))/math.Log(float64(max(2, moves[0].Before))))
		left := fmt.Sprintf("%*d %s", digits, move.After, m.Good(strings.Repeat(m.Either("▇", "#"), clamp(length, 0, bar))))
		line := columns(m.Bold(report.Verdict(m.theme.Painter, words.Verdict(r.analysis.value.Review, row))), words.Luck(move), left)
		margin = stack(margin, line.cut(-p.size.labelLine(), int(p.size)).onClick(func() { p.pickRow(row) }))
	}
	return margin.cut(0, p.height()).within(width)
}

// detail sets a guess against the best one.
func (r *reviewScreen) detail(row int, move coach.Move, s size, width int) block {
	m := r.m
	outlook := func(label string, guess game.Code, expects string, split coach.Split) block {
		code := beside(text(padded(label, 1+numberWidth+2)), m.drawCode(r.game.Rules, guess, s), gap(1))
		arrange, room := beside, width-code.width()
		if room < minPanel {
			arrange, room = stack, width
		}
		about := wrap(expects, room, plain)
		if move.Verdict.Poor() && move.Before > 1 {
			const labelWidth = 22 // of words.AtMost
			about = stack(about, text(report.Split(m.theme.Painter, split, room-labelWidth)))
		}
		return arrange(code, about)
	}
	review := r.analysis.value.Review
	facts := fmt.Sprintf("Guess %d: %s.", row+1, words.CodesLeft(move))
	if !review.OnLadder {
		facts += " Skill " + words.Skill(move.Skill()) + "."
	}
	if verdict := words.Verdict(review, row); verdict != "" && width < minReview { // the margin may have had no room for it
		facts += " Verdict: " + string(verdict) + "."
	}
	played, best := words.Outlooks(review, move)
	detail := stack(wrap(facts, width, m.Bold), block{}.cut(0, int(s-small)), outlook("Played", move.Guess, played, move.Split))
	if move.Best != move.Guess {
		detail = stack(detail, outlook("Best", move.Best, best, move.BestSplit))
	}
	return stack(detail, wrap(r.analysis.value.Notes[row].String(), width, plain)).within(width)
}
