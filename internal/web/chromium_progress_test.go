package web_test

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestProgressPagesFitAndAreAccessible(t *testing.T) {
	t.Parallel()
	tour(t,
		scene{"progress", func(b *tab) {
			for _, wasted := range []int{4, 5, 3, 4, 2, 3, 2, 1, 2, 1} {
				b.playCarelessly(b.enroll(), wasted)
			}
			b.finish(b.key(), b.startGame(b.key(), play.Setup{Rules: must(game.Options{Pegs: new(3)}.Rules())}), 3)
			b.finish(b.key(), b.startGame(b.key(), play.Setup{Puzzle: &play.Puzzle{}}), 1)
			b.open("/progress?rules=classic")
			b.see(".skill-chart", "")
		}},
		scene{"today", func(b *tab) {
			b.finish(b.enroll(), b.startGame(b.enroll(), play.Setup{Daily: "2027-01-15"}), 4)
			b.startGame(b.key(), play.Setup{Rules: game.Super()})
			b.open("/")
		}},
		scene{"daily-puzzle", at("/daily/puzzle")},
		scene{"ladder", at("/ladder")},
		scene{"rung", func(b *tab) {
			b.open(b.startGame(b.enroll(), play.Setup{Ladder: &play.Ladder{Rung: 10}}, "AABBC", "DDEEF"))
		}},
		scene{"rung-review", func(b *tab) {
			b.open(b.startGame(b.enroll(), play.Setup{Ladder: &play.Ladder{Rung: 6}}, "AAB", "DDD", "CCC", "BBB") + "/review")
		}},
		scene{"puzzles-lock", func(b *tab) {
			b.open("/puzzles?rules=bulls&pegs=3")
			b.click("#board > summary")
		}},
		scene{"sheet", at("/puzzles/sheet?seed=a")},
		scene{"calendar", func(b *tab) {
			for date, winOn := range map[play.Date]int{"2027-01-04": 5, "2027-01-05": 11} {
				b.finish(b.enroll(), b.startGame(b.enroll(), play.Setup{Daily: date, Practice: true}), winOn)
			}
			b.finish(b.key(), b.startGame(b.key(), play.Setup{Daily: "2027-01-15"}), 4)
			b.open("/daily")
		}},
	)
}

func TestAPrintedSheetHasItsAnswersOnAPageApart(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.open("/puzzles")
	b.follow("#make-sheet")
	equal(t, "puzzles", b.count("#puzzles article"), play.DefaultSheetSize)
	eval[bool](b, `window.print = () => { window.printed = true; }, true`)
	b.click("#print")
	b.await("window.printed")
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.await(`getComputedStyle(answers).breakBefore === "page" && !document.querySelector(".site-header").checkVisibility()`)
}
