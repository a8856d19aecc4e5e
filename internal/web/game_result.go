package web

import (
	"cmp"
	"errors"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A result is what a finished game's page adds.
type result struct {
	play.Ending
	Debrief     *debrief // nil until it is asked for, so that the coach never holds up the result
	Share       string
	Sender      string // the name that the player has typed for their link
	NameRefusal error
	Linked      bool        // Share has the game's own link
	Comparison  *comparison // of a game from a link that held tries
	Standings   *standings  // of a competition
	Streak      *play.Streak
	Calendar    bool // the game came from the calendar of earlier dailies
}

// A debrief is what the coach adds to an ending.
type debrief struct {
	Solution   []play.Step
	Conclusion string // what the solution comes to
	Next       service.Suggestion
	Try        *course.Try // how the game counts, if it was played for a lesson
}

type standings struct {
	Place string
	Bars  []bar
}

func (v *visit) result(g play.Game) (*result, error) {
	r := &result{Ending: words.Result(g), Calendar: g.Kind == game.PastDaily}
	var debriefErr, standingsErr, streakErr error
	if !r.Scored || !r.CanReview || v.r.Form.Has("debrief") {
		r.Ending, r.Debrief, debriefErr = v.debrief(g)
	}
	if g.Kind.HasStandings() {
		r.Standings, standingsErr = v.standings(g)
	}
	if g.Kind.KeepsStreak() {
		r.Streak = new(play.Streak)
		*r.Streak, streakErr = play.NewStreak(v.ctx, v.player, v.now())
	}
	var compareErr error
	if l, _ := link.Source(g); len(l.Tries) > 0 {
		l.Tries = append(l.Tries, link.Try{State: g.State, Hinted: g.Hinted})
		r.Comparison, compareErr = v.compare(l, len(l.Tries)-1, r.Debrief != nil)
	}
	return r, cmp.Or(debriefErr, standingsErr, streakErr, compareErr, v.share(g, r))
}

// share words a result to send: with the game's link if it has one, or else its page, and with neither if nobody could open them.
func (v *visit) share(g play.Game, r *result) error {
	if !g.Shareable() {
		return nil
	}
	r.Sender = v.field("name")
	token, err := v.player.Link(v.ctx, g.ID, r.Sender)
	if errors.Is(err, play.InvalidRequest) {
		r.NameRefusal = err
		token, err = v.player.Link(v.ctx, g.ID, "")
	}
	site := v.origin()
	if !v.reachable() {
		site = ""
	}
	r.Share, r.Linked = words.ShareToken(g, r.Skill, site, token), site != "" && token != ""
	if refused(err) { // the game has no link, or none yet
		return nil
	}
	return err
}

// debrief has the coach review a game. Where the coach is busy it gives nil, and the page offers to ask again.
func (v *visit) debrief(g play.Game) (play.Ending, *debrief, error) {
	var review play.Review
	var err error
	if e := words.Result(g); e.CanReview || e.HasSolution {
		review, err = v.player.Review(v.ctx, g.ID)
	}
	ending := words.Ending(g, review)
	d := &debrief{Solution: review.Solution, Conclusion: words.ReviewConclusion(g, review)}
	if err == nil {
		d.Next, err = v.player.Suggest(v.ctx, g, ending, play.Today(v.now()))
	}
	if err == nil {
		d.Try, err = v.player.LessonTry(v.ctx, g)
	}
	if errors.Is(err, play.Busy) {
		return ending, nil, nil
	}
	return ending, d, err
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
	return &standings{Place: words.Standing(all, g), Bars: standingBars(all, yours)}, nil
}

// startNext starts another game like one that is over. After the last drill, that is an ordinary game.
func (v *visit) startNext(g play.Game) error {
	err := v.start(g.Next())
	if errors.Is(err, play.NotFound) {
		err = v.start(play.Setup{Rules: g.Rules})
	}
	if refused(err) {
		return v.showPegboard(g, err)
	}
	return err
}
