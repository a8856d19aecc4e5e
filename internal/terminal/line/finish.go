package line

import (
	"context"
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// finish gives the result, and asks until it knows whether to play again.
func (s *sitting) finish(ctx context.Context) error {
	g, result := s.game, "YOU WIN"
	if g.Status() == game.Won {
		s.say(fmt.Sprintf("Score: %d", g.Score()))
	} else {
		result = "YOU LOSE"
		s.say("The code was " + s.Painter.Code(g.Rules, g.Secret))
	}
	if g.Kind.HasStandings() {
		if err := s.explain(s.showStandings(ctx)); err != nil {
			return err
		}
	}
	s.say(s.Painter.Faint("Type review to go over this game with the coach, or share to show it off."))
	for {
		entry, err := s.ask(ctx, result+", do you want to play again (Y/N)? ")
		if err != nil {
			return err
		}
		switch command(entry) {
		case "Y", "YES":
			return nil
		case "N", "NO", "QUIT", "EXIT":
			return prompt.ErrLeft
		case "REVIEW":
			if err := s.explain(s.showReview(ctx)); err != nil {
				return err
			}
		case "SHARE":
			s.say("\n" + report.Share(s.Painter, g, s.Player.Site()) + "\n")
		default:
			s.say("Type Y, N, review or share.")
		}
	}
}

func (s *sitting) showStandings(ctx context.Context) error {
	standings, err := s.Player.Standings(ctx, s.game.ID)
	if err != nil {
		return err
	}
	s.say("\n" + report.Standings(s.Painter, s.game, standings))
	if s.game.Kind == game.Daily {
		s.say(report.NextDaily(s.game, s.Now()))
	}
	return nil
}

func (s *sitting) showReview(ctx context.Context) error {
	review, err := s.Player.Review(ctx, s.game.ID)
	if err == nil {
		s.say("\n" + report.Review(s.Painter, s.game, review))
	}
	return err
}
