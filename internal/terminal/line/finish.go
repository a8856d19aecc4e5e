package line

import (
	"context"
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// finish gives the result, and asks until it knows whether to play again.
func (l *gameLoop) finish(ctx context.Context) error {
	g, result := l.game, "YOU WIN"
	if g.Status() == game.Won {
		l.say(fmt.Sprintf("Score: %d", g.Score()))
	} else {
		result = "YOU LOSE"
		l.say("The code was " + l.Painter.Code(g.Rules, g.Secret))
	}
	if g.Kind.HasStandings() {
		if err := l.showRefusal(l.showStandings(ctx)); err != nil {
			return err
		}
	}
	l.say(l.Painter.Faint("Type review to go over this game with the coach, or share to show it off."))
	for {
		entry, err := l.ask(ctx, result+", do you want to play again (Y/N)? ")
		if err != nil {
			return err
		}
		switch command(entry) {
		case "Y", "YES":
			return nil
		case "N", "NO", "QUIT", "EXIT":
			return prompt.ErrLeft
		case "REVIEW":
			if err := l.showRefusal(l.showReview(ctx)); err != nil {
				return err
			}
		case "SHARE":
			l.say("\n" + report.Share(l.Painter, g, l.Player.Site()) + "\n")
		default:
			l.say("Type Y, N, review or share.")
		}
	}
}

func (l *gameLoop) showStandings(ctx context.Context) error {
	standings, err := l.Player.Standings(ctx, l.game.ID)
	if err != nil {
		return err
	}
	l.say("\n" + report.Standings(l.Painter, l.game, standings))
	if l.game.Kind == game.Daily {
		l.say(report.NextDaily(l.game, l.Now()))
	}
	return nil
}

func (l *gameLoop) showReview(ctx context.Context) error {
	review, err := l.Player.Review(ctx, l.game.ID)
	if err == nil {
		l.say("\n" + report.Review(l.Painter, l.game, review))
	}
	return err
}
