package service_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func (p player) progress(name string) play.Progress {
	p.Helper()
	progress, err := p.Progress(p.Context(), name)
	p.ok(err)
	return progress
}

func (p player) review(g play.Game) play.Review {
	p.Helper()
	review, err := p.Review(p.Context(), g.ID)
	p.ok(err)
	return review
}

// playOut plays a ranked classic game whose secret is the last of the guesses, a minute after the game before.
func (p player) playOut(guesses ...game.Code) play.Game {
	p.Helper()
	p.wait(time.Minute)
	g := p.classic()
	p.ok(errOf(p.db.Exec(`UPDATE games SET secret = '` + string(guesses[len(guesses)-1]) + `' WHERE id = ` + g.ID)))
	for _, guess := range guesses {
		g = p.guess(g, guess)
	}
	return g
}

// wastefulGame has one mistake: its fourth guess can tell nothing.
var wastefulGame = []game.Code{"AABB", "ACDD", "CEBF", "AAAA", "CFCB"}

func gradedIDs(progress play.Progress) (ids []string) {
	for _, g := range progress.Games {
		ids = append(ids, g.ID)
	}
	return ids
}

func TestProgressCoversFairGamesInTheOrderThatTheyEnded(t *testing.T) {
	eachPlayer(t, func(p player) {
		p.equal("before any game", fmt.Sprint(p.progress("")), fmt.Sprint(play.Progress{Category: "classic"}))
		slow := p.classic()
		p.win(p.hint(p.classic()), 2)
		p.giveUp(p.miss(p.classic(), 1))
		p.win(p.start(play.Setup{Rules: game.Classic(), Secret: new("ABCD")}), 2)
		wasteful := p.playOut(wastefulGame...)
		p.wait(time.Minute)
		lost := p.miss(slow, 10)
		p.equal("grades before anyone looks", p.rows(graded), 0)

		progress := p.progress("Classic")
		p.equal("the games", gradedIDs(progress), []string{lost.ID, wasteful.ID})
		if got := progress.Games[1].Skill; math.Abs(got-77.06) > 0.5 {
			p.Errorf("the wasteful game has skill %v, want 77.06", got)
		}
		p.equal("the skill", progress.Skill(), (p.review(lost).Skill()+p.review(wasteful).Skill())/2)

		p.wait(time.Minute)
		rainbow := p.win(p.start(play.Setup{Rules: game.Rainbow()}), 1)
		p.equal("the board last played", gradedIDs(p.progress("")), []string{rainbow.ID})
		p.refused(errOf(p.Progress(p.Context(), "clasic")), game.InvalidRules, "Did you mean classic?")
	})
}

func TestAGradeOutlastsItsGameOnlyIfSomeoneLooked(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		reviewed := p.playOut(wastefulGame...)
		p.playOut("ABCD")
		p.review(reviewed)
		w.wait(31 * day)
		w.ok(w.service.Expire(w.Context()))

		progress := p.progress("")
		w.equal("games on file", w.rows("games"), 0)
		w.equal("the games graded", gradedIDs(progress), []string{reviewed.ID})
		w.equal("the habits", progress.Habits, []play.Habit{{
			Name: "few-colours", Count: 1, Mistakes: 1,
			Title: words.HabitTitle(coach.FewColors), Text: words.HabitAdvice(coach.FewColors),
		}})
	})
}

func TestALookGradesOnlyTheNewestGames(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		for range play.SkillGames + 2 {
			p.playOut("AABC")
		}
		w.equal("games graded", len(p.progress("").Games), play.SkillGames)
		p.playOut("AABC")
		w.equal("games graded after one more", len(p.progress("").Games), play.SkillGames+1)
	})
}

func TestAMistakeComesBackShuffledUntilItIsDoneWell(t *testing.T) {
	eachPlayer(t, func(p player) {
		drill := play.Setup{Drill: &play.Drill{}}
		p.refused(p.startErr(drill), play.NotFound, "no drills")
		old := p.playOut(wastefulGame...)
		was := p.review(old).Moves[3]

		first := p.start(drill)
		p.equal("the position", []int{first.Given, len(first.Clues), first.GuessesLeft()}, []int{3, 3, 7})
		first = p.guess(first, "AAAA") // a poor guess, however the colours were shuffled
		judged := p.review(first).Own()[0]
		p.equal("over after one guess", first.Over(), true)
		p.equal("the codes left and the best play", []float64{float64(judged.Before), judged.BestExpected}, []float64{float64(was.Before), was.BestExpected})

		hinted := p.start(first.Next())
		advice, err := p.Hint(p.Context(), hinted.ID)
		p.ok(err)
		p.review(p.guess(hinted, advice.Next))
		p.equal("mistakes after a bad guess and a hinted one", p.progress("").Mistakes, 1)

		last := p.start(first.Next())
		if slices.Equal(first.Clues[:3], old.Clues[:3]) && slices.Equal(last.Clues, old.Clues[:3]) {
			p.Error("the position was not shuffled")
		}
		last = p.win(last, 1)
		if said := words.Debrief(words.Ending(last, p.review(last))); !strings.Contains(said, "will not come back") {
			p.Errorf("the verdict is %q", said)
		}
		p.review(old)
		p.equal("mistakes after a good guess", p.progress("").Mistakes, 0)
		p.equal("games counted", p.stats("").Games(), 1)
	})
}

func TestAStartThatIsSentTwiceStartsOneGame(t *testing.T) {
	eachPlayer(t, func(p player) {
		old := p.playOut(wastefulGame...)
		p.review(old)
		seen := map[string]bool{}
		for name, setup := range map[string]play.Setup{
			"classic":     {Rules: game.Classic()},
			"rainbow":     {Rules: game.Rainbow()},
			"a secret":    {Rules: game.Classic(), Secret: new("ABCD")},
			"another":     {Rules: game.Classic(), Secret: new("DCBA")},
			"a retry":     {Retry: &play.Retry{Game: old.ID, From: 2}},
			"a later one": {Retry: &play.Retry{Game: old.ID, From: 3}},
			"a drill":     {Drill: &play.Drill{}},
			"a daily":     {Daily: "2027-01-01", Practice: true},
		} {
			setup.Reuse = true
			var (
				games [2]play.Game
				errs  [2]error
				taps  sync.WaitGroup
			)
			for i := range games {
				taps.Go(func() { games[i], _, errs[i] = p.Start(p.Context(), setup) })
			}
			taps.Wait()
			if errs != [2]error{} || games[0].ID != games[1].ID || seen[games[0].ID] {
				p.Errorf("%s gave games %s and %s, and errors %v", name, games[0].ID, games[1].ID, errs)
			}
			seen[games[0].ID] = true
		}
		begun := p.miss(p.start(play.Setup{Rules: game.Classic(), Reuse: true}), 1)
		if again := p.start(play.Setup{Rules: game.Classic(), Reuse: true}); again.ID == begun.ID {
			p.Error("a game with a guess was reused")
		}
	})
}

func TestGamesCanBeListedByTheirLastMove(t *testing.T) {
	eachPlayer(t, func(p player) {
		a, b, untouched := p.classic(), p.classic(), p.classic()
		listed := func(status game.Status) (ids []string) {
			for g, err := range (play.Query{Status: status, LastPlayed: true, Limit: 1}).All(p.Context(), p.Player) {
				p.ok(err)
				ids = append(ids, g.ID)
			}
			return ids
		}
		b = p.miss(b, 1)
		p.wait(time.Minute)
		a = p.miss(a, 1)
		p.wait(time.Minute)
		newest := p.classic()
		p.equal("in progress", listed(game.InProgress), []string{a.ID, b.ID, newest.ID, untouched.ID})
		resumed, _, err := play.ResumeOrStart(p.Context(), p, game.Classic())
		p.ok(err)
		p.equal("resumed", resumed.ID, a.ID)

		p.giveUp(newest)
		p.giveUp(b)
		p.wait(time.Minute)
		p.giveUp(a)
		p.equal("finished", listed(play.Finished), []string{a.ID, newest.ID, b.ID})
		p.equal("the usual order", p.ids(play.Finished), []string{newest.ID, b.ID, a.ID})
	})
}

func TestALookThatCannotWaitSaysSoAndKeepsWhatIsGraded(t *testing.T) {
	eachStore(t, func(w *world) {
		account := w.service.Local()
		p := player{world: w, Player: account}
		p.review(p.playOut("AABC"))
		p.playOut(wastefulGame...)
		for _, look := range []struct {
			timeout  time.Duration
			games    int
			complete bool
		}{{0, 1, false}, {time.Hour, 2, true}} {
			progress, complete, err := account.ProgressWithin(w.Context(), "", look.timeout)
			w.ok(err)
			w.equal("the games, and whether that is all", []any{len(progress.Games), complete}, []any{look.games, look.complete})
		}
	})
}
