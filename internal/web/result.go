package web

import (
	"cmp"
	"errors"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A result is what a finished game's page adds.
type result struct {
	Headline  string
	Points    string // empty where the kind of game has none
	NextLabel string
	Debrief   *debrief // nil until it is asked for, so that the coach never holds up the result
	Share     string
	Standings *standings // of a competition
	Daily     *dailyNews
}

// A debrief is what the coach says at the end of a game.
type debrief struct {
	Verdict    string   // the skill, or the clue that a puzzle's answer broke
	Lesson     []string // the sentences that follow the verdict
	Solution   []play.Step
	Conclusion string // what the solution comes to
	review     play.Review
}

type standings struct {
	Place string
	Bars  []bar
}

func (v *visit) result(g play.Game) (*result, error) {
	r := &result{Points: words.Points(g), NextLabel: words.NextLabel(g), Share: v.shareText(g)}
	var debriefErr, standingsErr, dailyErr error
	if g.Kind.OneTry() || v.r.Form.Has("debrief") { // after one try, the debrief is the result
		r.Debrief, debriefErr = v.debrief(g)
	}
	r.Headline = headline(g, r.Debrief)
	if g.Kind.HasStandings() {
		r.Standings, standingsErr = v.standings(g)
	}
	if g.Kind == game.Daily {
		r.Daily, dailyErr = v.dailyNews(g.Date)
	}
	return r, cmp.Or(debriefErr, standingsErr, dailyErr)
}

// shareText has no link where nobody else can open the site.
func (v *visit) shareText(g play.Game) string {
	if v.local() && !v.site.config.Offline {
		return words.Share(g, "")
	}
	return words.Share(g, request.Origin(v.r))
}

func headline(g play.Game, d *debrief) string {
	switch {
	case !g.Kind.OneTry():
		return words.Headline(g.State)
	case d == nil:
		return words.OneTryResult(g, play.Review{})
	default:
		return words.OneTryResult(g, d.review)
	}
}

// debrief has the coach review a game. Where the coach is busy it gives nil, and the page offers to ask again.
func (v *visit) debrief(g play.Game) (*debrief, error) {
	review, err := v.player.Review(v.ctx, g.ID)
	switch {
	case errors.Is(err, play.Busy):
		return nil, nil
	case errors.Is(err, coach.TooLarge):
		return &debrief{}, nil
	case err != nil:
		return nil, err
	}
	d := &debrief{Solution: review.Solution, Conclusion: words.ReviewConclusion(g, review), review: review}
	if lines := words.Debrief(g, review); len(lines) > 0 {
		d.Verdict, d.Lesson = lines[0], lines[1:]
	}
	return d, nil
}

// standings is nil where nobody else can play.
func (v *visit) standings(g play.Game) (*standings, error) {
	all, err := v.player.Standings(v.ctx, g.ID)
	if err != nil || all.Solo {
		return nil, err
	}
	yours := &g
	if all.LeftOut {
		yours = nil
	}
	return &standings{Place: words.Standing(all, g), Bars: drawBars(all.Distribution, all.Lost, yours)}, nil
}
