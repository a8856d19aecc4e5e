package web

import (
	"io"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

type welcomePage struct {
	Rules    game.Rules
	Showcase pegboard
	Solution game.Code
	Example  game.Game
	Answer   row
	Resume   *play.Game // the newest game in progress
}

func (v *visit) welcome() error {
	rules := game.Classic()
	showcase, example := game.New(rules, "DAEC", "AABB", "CCAD", "ECDA", "FAEC"), game.New(rules, "ABCD", "ACDF")
	page := welcomePage{
		Rules: rules, Showcase: drawPegboard(showcase.State, ""), Solution: showcase.Secret,
		Example: example, Answer: drawRows(rules, example.Clues)[0],
	}
	if v.player != nil {
		underway, err := v.player.Games(v.ctx, play.Query{Status: game.InProgress, Limit: 1})
		if err != nil {
			return err
		}
		if len(underway.Games) > 0 {
			page.Resume = &underway.Games[0]
		}
	}
	return v.show("welcome", page)
}

func (v *visit) about() error {
	return v.show("about", struct {
		Presets []game.Rules
		Keep    string
	}{game.Presets(), v.keep()})
}

func (v *visit) geeks() error {
	return v.show("geeks", struct{ Origin string }{api.Origin(v.r)})
}

// robots keeps crawlers from the assistant, whose links are endless and each cost a search.
func (v *visit) robots() error {
	v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(v.w, "User-agent: *\nDisallow: /assistant?\nDisallow: /games/\n") // it fails only when the crawler has left
	return nil
}

func (v *visit) missing() error {
	return play.NotFound.Because("There is no page at this address.")
}
