package web

import (
	"context"
	"io"
	"sync"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

type welcomePage struct {
	Rules   game.Rules
	Goal    string
	Puzzle  pegboard
	Task    string    // of the puzzle
	Secret  game.Code // of the example
	Example row

	Local, Reachable, NoAssistant bool // these leave out some ways to play
}

// welcomePuzzle is the puzzle that the welcome page shows.
var welcomePuzzle = sync.OnceValue(func() deduce.Puzzle {
	request := play.SheetRequest{Rules: game.Classic(), Level: 2, Count: 1, Seed: "welcome"}
	return must(play.NewSheet(context.Background(), request, deduce.NewPuzzle))[0]
})

func (v *visit) welcome() error {
	puzzle := welcomePuzzle()
	secret, example := puzzle.Rules.Example()
	return v.show("welcome", welcomePage{
		Rules: puzzle.Rules, Puzzle: drawPegboard(game.State{Rules: puzzle.Rules, Clues: puzzle.Clues}, ""),
		Secret: secret, Example: drawRows(puzzle.Rules, []game.Clue{example})[0],
		Goal: words.Goal(puzzle.Rules) + " " + words.Repeats(puzzle.Rules), Task: words.Task(play.Game{Kind: game.Puzzle}),
		Local: v.local(), Reachable: v.reachable(), NoAssistant: v.site.config.NoAssistant,
	})
}

func (v *visit) startWelcomePuzzle() error {
	if err := v.enroll(); err != nil {
		return err
	}
	g, err := v.player.StartPuzzle(v.ctx, welcomePuzzle())
	if err != nil {
		return err
	}
	return v.goTo(g.Path())
}

func (v *visit) about() error { return v.show("about", v.keep()) }

// robots keeps crawlers from the assistant, whose links are endless and each cost a search.
func (v *visit) robots() error {
	v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(v.w, "User-agent: *\nDisallow: /assistant?\nDisallow: /games/\nDisallow: /puzzles/sheet\n") // it fails only when the crawler has left
	return nil
}

func (v *visit) missing() error {
	return play.NotFound.Because("There is no page at this address.")
}
