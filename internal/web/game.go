package web

import (
	"cmp"
	"errors"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func gameArea() area {
	return area{
		routes: routes{
			"GET /games/{id}":  (*visit).showGame,
			"POST /games/{id}": (*visit).move,
			"POST /symbols":    (*visit).parseSymbols,
		},
	}
}

// A gamePage is the pegboard of a game of any kind, in progress or over.
type gamePage struct {
	Game     play.Game
	Pegboard pegboard
	Editor   editor
	Task     string // what to do, where the game is no ordinary one
	Round    roundNote
	Hints    hintPanel
	GiveUp   string  // what giving up does, and what leaving does
	Result   *result // nil until the game is over
}

// Address is that of the page as it stands, with the hints that have been read.
func (p gamePage) Address() string { return hintsPath(p.Game, p.Hints.Read) }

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
	next := gamePath(g.ID)
	switch {
	case v.field("hint") == confirmHint:
		return v.showPegboard(g, nil)
	case v.r.Form.Has("hint"):
		next, err = v.takeHint(g)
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
	return v.goTo(next)
}

// startNext starts another game like one that is over.
func (v *visit) startNext(g play.Game) error {
	setup := g.Next()
	setup.Reuse = true
	err := v.start(setup)
	if refused(err) {
		return v.showPegboard(g, err)
	}
	return err
}

// guess plays the form's code, unless the form came from a page that lacked the latest clues.
func (v *visit) guess(g play.Game) error {
	entry := v.field("code")
	if seen, stale := v.staleForm(g); stale && !g.Over() {
		if guess, _ := g.Rules.ParseCode(entry); guess == g.Clues[seen].Guess {
			return nil // it was sent twice
		}
		return play.InvalidRequest.Because("This game has moved on elsewhere. Look at the new clue, then submit again.")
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
		Editor: editor{Rules: g.Rules, Label: "Your guess", Entry: v.r.PostForm.Get("code"), Refusal: refusal},
		GiveUp: words.GiveUpWarning(g) + " " + words.Leaving(g, v.now()),
	}
	var err error
	page.Round, err = v.roundNote(g)
	if err != nil {
		return err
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
	if g.Kind.Judged() {
		board := drawPegboard(g.State, "")
		board.Unused, board.Revealed = nil, false
		return board
	}
	board := drawPegboard(g.State, g.Secret)
	if g.Kind.OneTry() {
		board.Unused = nil
	}
	if g.Kind.OneTry() && g.OwnGuesses() > 0 {
		if broken := g.Rules.FirstBroken(g.Clues[g.Given].Guess, g.Clues[:g.Given]); broken >= 0 {
			board.Rows[broken].Suspect = true
		}
	}
	return board
}
