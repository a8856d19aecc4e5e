package web

import (
	"errors"
	"net/url"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

type gamePage struct {
	Game   play.Game
	Board  pegboard
	Editor editor
	Hint   *play.HintCursor
	Result *result
}

// NextHint is the step that the Hint button asks for.
func (p gamePage) NextHint() int {
	if p.Hint == nil {
		return 1
	}
	return p.Hint.Read + 1
}

// A result is what a finished game's page adds.
type result struct {
	Share     string
	Again     url.Values // the rules, for another game
	Standings *standings // of a puzzle
	Daily     *dailyNews
}

type standings struct {
	Place string
	Bars  []bar
}

// game finds the game that the address names.
func (v *visit) game() (play.Game, error) {
	if v.player != nil {
		if g, err := v.player.Game(v.ctx, v.r.PathValue("id")); !errors.Is(err, play.NotFound) {
			return g, err
		}
	}
	return play.Game{}, play.NotFound.Because(
		"That game has expired, or it is someone else's. Games are private, and are kept for %s after their last move.", v.keep())
}

func (v *visit) showGame() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	return v.showBoard(g, nil, nil)
}

// move takes every form of the board, so that whatever it shows has the game's own address.
func (v *visit) move() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	switch {
	case v.r.Form.Has("hint"):
		return v.hint(g)
	case v.r.Form.Has("give-up"):
		_, err = v.player.GiveUp(v.ctx, g.ID)
	default:
		err = v.guess(g)
	}
	if err != nil && !errors.Is(err, game.GameOver) {
		return v.showBoard(g, nil, err)
	}
	return v.goTo(gamePath(g.ID))
}

// guess plays the form's code, unless the form came from a board that lacked the latest clues.
func (v *visit) guess(g play.Game) error {
	entry := v.field("code")
	if seen, err := strconv.Atoi(v.field("seen")); err == nil && seen >= 0 && seen < len(g.Clues) && !g.Over() {
		if guess, _ := g.Rules.ParseCode(entry); guess == g.Clues[seen].Guess {
			return nil // it was sent twice
		}
		return play.InvalidRequest.Because("This game has moved on elsewhere. Look at the new clue, then submit again.")
	}
	_, err := v.player.Guess(v.ctx, g.ID, entry)
	return err
}

func (v *visit) hint(g play.Game) error {
	advice, err := v.player.Hint(v.ctx, g.ID)
	if errors.Is(err, game.GameOver) {
		return v.goTo(gamePath(g.ID))
	}
	if err != nil {
		return v.showBoard(g, nil, err)
	}
	step, _ := strconv.Atoi(v.field("hint"))
	g.Hinted = true
	return v.showBoard(g, new(play.HintCursor{Advice: advice}.At(step)), nil)
}

func (v *visit) showBoard(g play.Game, h *play.HintCursor, refusal error) error {
	page := gamePage{
		Game: g, Board: drawPegboard(g.State, g.Secret), Hint: h,
		Editor: editor{Rules: g.Rules, Label: "Your guess", Entry: v.r.PostForm.Get("code"), Refusal: refusal},
	}
	if g.Over() {
		var err error
		if page.Result, err = v.result(g); err != nil {
			return err
		}
	}
	return v.showRefused("game", page, refusal)
}

func (v *visit) result(g play.Game) (*result, error) {
	r := &result{Share: words.Share(g, api.Origin(v.r)), Again: rulesQuery(g.Rules)}
	if !g.Kind.HasStandings() {
		return r, nil
	}
	all, err := v.player.Standings(v.ctx, g.ID)
	if err != nil {
		return nil, err
	}
	r.Standings = &standings{Place: words.Standing(all, g), Bars: drawBars(all.Distribution, all.Lost, &g)}
	if g.Kind == game.Daily {
		r.Daily, err = v.dailyNews(g.Date)
	}
	return r, err
}
