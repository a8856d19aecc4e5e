package line

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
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
	if g.Kind.OneTry() {
		return l.showOneTryResult(ctx)
	}
	if g.Status() == game.Lost {
		l.say("The code was " + l.Painter.Code(g.Rules, g.Secret))
	}
	l.say(words.Score(g.State))
	if g.Kind.HasStandings() {
		if err := l.showStandings(ctx); err != nil {
			return err
		}
	}
	l.showDebrief(ctx)
	l.showOffer()
	return nil
}

// showDebrief writes the game's skill and lesson. If they cannot be had it says nothing, and the review command says why.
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
			debrief <- strings.Join(words.Debrief(g, review), " ")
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

// showOneTryResult ends a puzzle or a drill, whose point is what the coach says of it.
func (l *gameLoop) showOneTryResult(ctx context.Context) error {
	g := l.game
	review, err := l.Player.Review(ctx, g.ID)
	l.say(l.Painter.Bold(words.OneTryResult(g, review)))
	if err != nil {
		return err
	}
	l.sayWrapped(strings.Join(words.Debrief(g, review), " "))
	if g.Status() == game.Lost && !g.Kind.Judged() {
		l.showSolution(review)
		return nil
	}
	l.showOffer()
	return nil
}

// showOffer names the commands that suit a finished game.
func (l *gameLoop) showOffer() {
	offer := "Type review to go over this game with the coach, or share to show it off."
	switch g := l.game; {
	case g.Kind.Judged():
		offer = "Type review to go over this drill with the coach."
	case g.Kind.OneTry():
		offer = "Type explain to see how the coach works it out."
	case report.HasSolution(g):
		offer = "Type explain to see how to work the code out, review to go over it, or share."
	}
	l.say(l.Painter.Faint(offer))
}

func (l *gameLoop) handleAfterGame(ctx context.Context, entry string) error {
	switch word := command(entry); {
	case word == "Y" || word == "YES":
		return l.start(ctx, l.game.Next())
	case word == "N" || word == "NO":
		return prompt.ErrLeft
	case word == "SHARE" && !l.game.Kind.OneTry():
		l.say("\n" + report.Share(l.Painter, l.game, l.Player.Site()) + "\n")
	case word == "REVIEW" || word == "EXPLAIN":
		review, err := l.Player.Review(ctx, l.game.ID)
		switch {
		case err != nil:
			return err
		case word == "EXPLAIN" && report.HasSolution(l.game):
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
	if l.game.Kind == game.Daily {
		l.say(report.NextDaily(l.game, l.Now()))
	}
	return nil
}
