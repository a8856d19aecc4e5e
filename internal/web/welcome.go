package web

import (
	"cmp"
	"io"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

type welcomePage struct {
	Rules   game.Rules
	Goal    string
	Today   play.Date
	Puzzle  pegboard
	Task    string    // of the puzzle
	Secret  game.Code // of the example
	Example row
	Resume  *play.Game // the game in progress that was played last
	Daily   string     // the label of the link to the daily

	Local, NoAssistant bool // these leave out some ways to play
}

// welcomePuzzle is the puzzle that the welcome page shows on a date.
func (v *visit) welcomePuzzle(date play.Date) (deduce.Puzzle, error) {
	if err := date.Check(); err != nil {
		return deduce.Puzzle{}, err
	}
	sheet, err := play.NewSheet(v.ctx, play.SheetRequest{Rules: game.Classic(), Level: 2, Count: 1, Seed: string(date)}, deduce.NewPuzzle)
	if err != nil {
		return deduce.Puzzle{}, err
	}
	return sheet[0], nil
}

func (v *visit) welcome() error {
	today := play.Today(v.now())
	puzzle, err := v.welcomePuzzle(today)
	if err != nil {
		return err
	}
	secret, example := puzzle.Rules.Example()
	page := welcomePage{
		Rules: puzzle.Rules, Puzzle: drawPegboard(game.State{Rules: puzzle.Rules, Clues: puzzle.Clues}, ""),
		Secret: secret, Example: drawRows(puzzle.Rules, []game.Clue{example})[0], Daily: "Today’s daily", Today: today,
		Goal: words.Goal(puzzle.Rules) + " " + words.Repeats(puzzle.Rules), Task: words.Task(play.Game{Kind: game.Puzzle}),
		Local: v.local(), NoAssistant: v.site.config.NoAssistant,
	}
	if v.player == nil {
		return v.show("welcome", page)
	}
	inProgress, err := v.player.Games(v.ctx, play.Query{Status: game.InProgress, LastPlayed: true, Limit: 1})
	if err != nil {
		return err
	}
	if len(inProgress.Games) > 0 {
		page.Resume = &inProgress.Games[0]
	}
	dailies, err := v.player.Dailies(v.ctx, today, today)
	if err != nil {
		return err
	}
	if len(dailies) > 0 && dailies[0].Status != game.InProgress {
		page.Daily = "Your daily result"
	}
	return v.show("welcome", page)
}

// startWelcomePuzzle goes by the date in the form, so that the puzzle is the one that the page showed.
func (v *visit) startWelcomePuzzle() error {
	puzzle, err := v.welcomePuzzle(cmp.Or(play.Date(v.field("date")), play.Today(v.now())))
	if err != nil {
		return err
	}
	if err := v.enroll(); err != nil {
		return err
	}
	g, err := v.player.StartPuzzle(v.ctx, puzzle)
	if err != nil {
		return err
	}
	return v.goTo(gamePath(g.ID))
}

func (v *visit) about() error {
	return v.show("about", struct {
		Presets []game.Rules
		Keep    string
	}{game.Presets(), v.keep()})
}

// robots keeps crawlers from the assistant, whose links are endless and each cost a search.
func (v *visit) robots() error {
	v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(v.w, "User-agent: *\nDisallow: /assistant?\nDisallow: /games/\nDisallow: /puzzles/sheet\n") // it fails only when the crawler has left
	return nil
}

func (v *visit) missing() error {
	return play.NotFound.Because("There is no page at this address.")
}
