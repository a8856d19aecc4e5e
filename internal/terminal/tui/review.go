package tui

import (
	"context"
	"fmt"
	"math"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A review goes over a finished game a guess at a time.
type review struct {
	m *model
	list
	game     play.Game
	analysis lookup[play.Review]
	browsed  bool // the player has chosen a guess for themselves
}

// leastReview is the width in which the verdicts fit beside any board.
const leastReview = 70

func (m *model) openReview(g play.Game) {
	r := &review{m: m, game: g}
	r.fetch()
	m.open(r)
}

// fetch opens the review at the guess with most to learn from.
func (r *review) fetch() {
	player, id := r.m.Player, r.game.ID
	r.analysis.start(r.m, func(ctx context.Context) (play.Review, error) { return player.Review(ctx, id) }, func() {
		moves := r.moves()
		for i, move := range moves {
			if move.GivenAway() > moves[min(r.chosen, i)].GivenAway() && !r.browsed {
				r.chosen = i
			}
		}
	})
}

func (r *review) close() { r.analysis.cancel() }

func (r *review) moves() []coach.Move {
	moves := r.analysis.value.Moves
	return moves[:min(len(moves), len(r.game.Clues))]
}

func (r *review) step(by int) {
	r.move(by, len(r.game.Clues))
	r.browsed = true
}

func (r *review) keys() []key {
	m := r.m
	return append(append(m.scrollKeys("guess", r.step), r.analysis.retryKey(r.fetch)...),
		key{names: "t", label: "T", does: "try again from here", do: func() {
			m.startGame(play.Setup{Rules: r.game.Rules, Retry: &play.Retry{Game: r.game.ID, From: r.chosen + 1}})
		}},
		key{names: "s", label: "S", does: "share", do: func() { m.openShare(r.game) }},
	)
}

func (r *review) draw(width, height int) block {
	m := r.m
	heading := m.heading(fmt.Sprintf("review of game %s, %s", r.game.ID, r.game.Title())).within(width)
	summary := stack(wrap(r.analysis.value.Summary, width, plain), r.analysis.placeholder(m.theme, "The coach is thinking...", width))
	p := pegboard{
		theme: m.theme, game: r.game, rows: len(r.game.Clues), focus: r.chosen,
		pickRow: func(row int) { r.step(row - r.chosen) },
	}
	var head, lesson block
	// The text gives up its spacing before the board does, and the summary before the lesson is cut short.
	for _, try := range []struct {
		head         block
		lesson, pegs size
	}{
		{stack(gap(0), spaced(heading, summary)), medium, medium},
		{stack(heading, summary), small, small},
		{heading, small, small},
	} {
		const marginWidth = 42
		var tallest int
		lesson, tallest = r.lessons(try.lesson, width)
		head = try.head
		room := height - head.height() - tallest - 1
		if p.fit(width-marginWidth, room); p.size >= try.pegs && p.height() <= room || tallest == 0 {
			break
		}
	}
	if status := m.status(width); status.height() > 0 {
		lesson = status
	}
	p.scrollTo(r.chosen + 1)
	return stack(head, spaced(beside(p.draw(), gap(2), r.margin(&p, width-p.width()-2)), lesson)).cut(0, height)
}

// lessons gives the chosen guess's, and the height of the tallest, for which the board leaves room so as to keep still.
func (r *review) lessons(s size, width int) (chosen block, tallest int) {
	for row, move := range r.moves() {
		lesson := r.lesson(row, move, s, width)
		if tallest = max(tallest, lesson.height()); row == r.chosen {
			chosen = lesson
		}
	}
	return chosen, tallest
}

// margin sets the verdict, the luck and the codes left beside each row.
func (r *review) margin(p *pegboard, width int) block {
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
	margin := columns(m.Faint("Verdict"), m.Faint("Luck"), m.Faint("Codes left")).cut(-1-p.size.labelLine(), p.top())
	for row := p.first; row < min(len(moves), p.first+p.shown); row++ {
		move := moves[row]
		// Each guess divides the codes, so a scale of ratios shows its work.
		length := 1 + int(float64(bar-1)*math.Log(float64(max(1, move.After)))/math.Log(float64(max(2, moves[0].Before))))
		left := fmt.Sprintf("%*d %s", digits, move.After, m.Good(strings.Repeat(m.Either("▇", "#"), clamp(length, 0, bar))))
		line := columns(m.Bold(report.Verdict(m.theme.Painter, move.Verdict)), move.LuckInWords(), left)
		margin = stack(margin, line.cut(-p.size.labelLine(), int(p.size)).onClick(func() { p.pickRow(row) }))
	}
	return margin.cut(0, p.height()).within(width)
}

// lesson sets a guess against the best one.
func (r *review) lesson(row int, move coach.Move, s size, width int) block {
	m, rough := r.m, ""
	if !move.Proven {
		rough = "about "
	}
	outlook := func(who string, guess game.Code, expected, chance float64) block {
		words := fmt.Sprintf("%s%.2f guesses to finish, on average", rough, expected)
		if min(move.Chance, move.BestChance) < 1 {
			words = fmt.Sprintf("%s%.0f%% to win, in %.2f guesses on average", rough, 100*chance, expected)
		}
		code := beside(text(padded(who, 1+numberWidth+2)), m.drawCode(r.game.Rules, guess, s, nil), gap(1))
		if room := width - code.width(); room >= minPanel {
			return beside(code, wrap(words, room, plain))
		}
		return stack(code, wrap(words, width, plain))
	}
	facts := fmt.Sprintf("Guess %d left %s of %s codes.", row+1, words.Number(move.After), words.Number(move.Before))
	if move.Before == 1 {
		facts = fmt.Sprintf("One code was left for guess %d.", row+1)
	}
	if move.Luck >= coach.Slight {
		facts += fmt.Sprintf(" Luck saved you %.2f guesses.", move.Luck)
	} else if move.Luck <= -coach.Slight {
		facts += fmt.Sprintf(" Luck cost you %.2f guesses.", -move.Luck)
	}
	if width < leastReview { // the margin may have had no room for it
		facts += " Verdict: " + string(move.Verdict) + "."
	}
	lesson := stack(wrap(facts, width, m.Bold), block{}.cut(0, int(s-small)), outlook("Played", move.Guess, move.Expected, move.Chance))
	if move.Best != move.Guess {
		lesson = stack(lesson, outlook("Best", move.Best, move.BestExpected, move.BestChance))
	}
	return stack(lesson, wrap(move.Note, width, plain)).within(width)
}
