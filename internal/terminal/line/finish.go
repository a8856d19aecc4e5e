package line

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// How long the coach can delay the question that follows a game.
const (
	debriefDelay   = 150 * time.Millisecond // on a terminal, where a later debrief is written above the question
	debriefTimeout = 2 * time.Second        // elsewhere, where a later one is left to the review command
)

// showResult tells how a game ended, and what there is to learn from it.
func (l *gameLoop) showResult(ctx context.Context) error {
	g := l.game
	l.ending = words.Result(g)
	if !l.ending.Scored {
		return l.showJudgement(ctx)
	}
	if l.ending.Lost && l.ending.Secret != "" {
		l.say("The code was " + l.Painter.Code(g.Rules, g.Secret))
	}
	l.say(words.Score(g))
	if g.Kind.HasStandings() {
		if err := l.showStandings(ctx); err != nil {
			return err
		}
	}
	l.showDebrief(ctx)
	l.showOffer()
	return nil
}

// showDebrief writes the game's skill and takeaway. If they cannot be had it says nothing, and the review command says why.
func (l *gameLoop) showDebrief(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	s, g, debrief := l.Session, l.game, make(chan string, 1)
	var working sync.WaitGroup
	l.stopDebrief = func() {
		cancel()
		working.Wait()
	}
	working.Go(func() {
		defer close(debrief)
		if review, err := s.Player.Review(ctx, g.ID); err == nil {
			debrief <- strings.ReplaceAll(words.Debrief(words.Ending(g, review)), "\n", " ")
		}
	})
	wait := debriefTimeout
	if s.Prompter.Editing() {
		wait = debriefDelay
	}
	select {
	case text := <-debrief:
		s.sayWrapped(text)
	case <-time.After(wait):
		working.Go(func() {
			if text := <-debrief; text != "" && ctx.Err() == nil && s.Prompter.Editing() {
				s.Prompter.Interject(s.Painter.Wrap(0, text))
			}
		})
	}
}

// showJudgement ends a puzzle or a drill, whose point is what the coach says of it.
func (l *gameLoop) showJudgement(ctx context.Context) error {
	review, err := l.Player.Review(ctx, l.game.ID)
	l.ending = words.Ending(l.game, review)
	l.say(l.Painter.Bold(l.ending.Headline))
	if err != nil {
		return err
	}
	l.sayWrapped(strings.ReplaceAll(words.Debrief(l.ending), "\n", " "))
	if l.ending.Lost {
		l.showSolution(review)
		return nil
	}
	l.showOffer()
	return nil
}

// showOffer names the commands that suit a finished game.
func (l *gameLoop) showOffer() {
	var offer string
	switch e := l.ending; {
	case !l.game.Shareable() && e.CanReview:
		offer = "Type review to go over this with the coach."
	case !l.game.Shareable():
		return
	case e.Scored && e.HasSolution:
		offer = "Type explain to see how to work the code out, review to go over it, or share."
	case e.Scored && e.CanReview:
		offer = "Type review to go over this game with the coach, or share to show it off."
	case e.Scored:
		offer = "Type share to show this game off."
	case e.HasSolution:
		offer = "Type explain to see how the coach works it out."
	default:
		return
	}
	l.say(l.Painter.Faint(offer))
}

func (l *gameLoop) handleAfterGame(ctx context.Context, entry string) error {
	switch word := command(entry); {
	case word == "Y" || word == "YES":
		return l.start(ctx, l.ending.Next)
	case word == "N" || word == "NO":
		return prompt.ErrLeft
	case word == "SHARE" && l.game.Shareable():
		var review play.Review
		if l.game.Kind.KeepsStreak() {
			review, _ = l.Player.Review(ctx, l.game.ID) // a busy coach costs only the skill
		}
		l.say("\n" + report.Share(l.Painter, l.game, review, l.Player.Site()) + "\n")
	case word == "REVIEW" || word == "EXPLAIN":
		review, err := l.Player.Review(ctx, l.game.ID)
		switch {
		case err != nil:
			return err
		case word == "EXPLAIN" && l.ending.HasSolution:
			l.showSolution(review)
		default:
			l.say("\n" + report.Review(l.Painter, l.game, review))
		}
	default:
		l.say("Type Y or N, or help for more.")
	}
	return nil
}

func (l *gameLoop) showSolution(review play.Review) {
	l.say("\n" + report.Solution(l.Painter, review.Solution, words.ReviewConclusion(l.game, review)))
}

func (l *gameLoop) showStandings(ctx context.Context) error {
	standings, err := l.Player.Standings(ctx, l.game.ID)
	if err != nil {
		return err
	}
	if chart := report.Standings(l.Painter, l.game, standings); chart != "" {
		fmt.Fprintf(l.Prompter, "\n%s\n", chart)
	}
	if !l.game.Kind.KeepsStreak() {
		return nil
	}
	streak, err := play.NewStreak(ctx, l.Player, l.Now())
	if err == nil {
		l.say(words.NextDaily(streak, l.Now()))
	}
	return err
}
