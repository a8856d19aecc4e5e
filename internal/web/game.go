package web

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A gamePage is the pegboard of a game of any kind, in progress or over.
type gamePage struct {
	Game     play.Game
	Pegboard pegboard
	Editor   editor
	Task     string // what to do, where the game is no ordinary one
	Round    roundNote
	Hints    hintPanel
	Check    bool      // "Check my guess" is on
	HeldBack game.Code // the guess that the check has just held back, if any
	Prompts  words.GamePrompts
	Now      time.Time // on the player's own clock
	Result   *result   // nil until the game is over
}

// game finds the game that the address names.
func (v *visit) game() (play.Game, error) {
	if v.player != nil {
		g, err := v.player.Game(v.ctx, v.r.PathValue("id"))
		if !errors.Is(err, play.NotFound) {
			return g, err
		}
	}
	return play.Game{}, v.errNoGame()
}

func (v *visit) showGame() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	return v.showPegboard(g, nil)
}

// move takes every form of the pegboard, so that a refusal is shown at the game's own address.
func (v *visit) move() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	switch {
	case v.field("hint") == confirmHint:
		return v.showPegboard(g, nil)
	case v.r.Form.Has("hint"):
		err = v.takeHint(g)
	case v.r.Form.Has("check"):
		err = v.player.SetCheck(v.ctx, v.field("check") == "on")
	case v.r.Form.Has("pupil"):
		return v.handOver(g)
	case v.r.Form.Has("next"):
		return v.startNext(g)
	case v.r.Form.Has("give-up"):
		_, err = v.player.GiveUp(v.ctx, g.ID)
	default:
		err = v.guess(g)
	}
	if err != nil && !errors.Is(err, game.GameOver) {
		return v.showPegboard(g, err)
	}
	return v.goTo(g.Path())
}

// guess plays the form's code, unless the form came from a page that lacked the latest clues,
// or "Check my guess" holds it back. The form overrules the check by naming the same code as "anyway".
func (v *visit) guess(g play.Game) error {
	entry := v.field("code")
	if seen, stale := v.staleForm(g); stale && !g.Over() {
		if guess, _ := g.Rules.ParseCode(entry); guess == g.Clues[seen].Guess {
			return nil // it was sent twice
		}
		return play.InvalidRequest.Because("This game has moved on elsewhere. Look at the new clue, then submit again.")
	}
	if guess, err := g.ParseGuess(entry); err == nil && string(guess) != v.field("anyway") {
		if err := v.player.CheckGuess(v.ctx, g, guess); err != nil {
			return err
		}
	}
	_, err := v.player.Guess(v.ctx, g.ID, entry)
	return err
}

// staleForm reports whether a form's page had fewer guesses than the game has now, and how many it had.
func (v *visit) staleForm(g play.Game) (seen int, stale bool) {
	seen, err := strconv.Atoi(v.field("seen"))
	return seen, err == nil && seen >= 0 && seen < len(g.Clues)
}

func (v *visit) showPegboard(g play.Game, refusal error) error {
	page := gamePage{
		Game: g, Pegboard: drawGame(g), Task: words.Task(g),
		Editor:  editor{Rules: g.Rules, Label: "Your guess", Entry: v.r.PostForm.Get("code"), Refusal: refusal},
		Prompts: words.Prompts(g), Now: v.now(),
	}
	if g.Kind.KeepsStreak() && g.Date < play.Today(page.Now) {
		page.Task = words.StillCounts(g.Date)
	}
	var err error
	page.Round, err = v.roundNote(g)
	if err != nil {
		return err
	}
	page.Check, err = v.player.Check(v.ctx)
	if err != nil {
		return err
	}
	if cites := page.Editor.Cites(); cites != nil && cites.Row < len(g.Clues) {
		page.Pegboard.Rows[cites.Row].Suspect = true
		page.HeldBack, _ = g.ParseGuess(page.Editor.Entry) // the rules take it only if it was the check that refused
	}
	if g.Over() {
		page.Result, err = v.result(g)
	} else {
		page.Hints, err = v.hintPanel(g)
	}
	if err != nil && (g.Over() || !refused(err)) {
		return err
	}
	page.Editor.Refusal = cmp.Or(refusal, err) // a busy coach takes away the hints, and not the game
	return v.showRefused("game", page, page.Editor.Refusal)
}

// drawGame draws a game, without what means nothing in its kind.
func drawGame(g play.Game) pegboard {
	ending := words.Result(g)
	board := drawPegboard(g.State, ending.Secret)
	board.Revealed = ending.Secret != ""
	if g.Kind.OneTry() {
		board.Unused = nil
	}
	if left := g.CodesLeft(); left != nil {
		board.Left = left[len(g.Clues)]
		for i, row := range board.Rows {
			if row.Exact < g.Rules.Pegs {
				board.Rows[i].Left = left[i+1]
			}
		}
	}
	if ending.BrokenRow >= 0 {
		board.Rows[ending.BrokenRow].Suspect = true
	}
	return board
}
