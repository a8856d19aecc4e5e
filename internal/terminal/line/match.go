package line

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A matchLoop plays a match for two. Its [gameLoop] shows the turn in play, and has no player.
type matchLoop struct {
	gameLoop
	usual   game.Rules // the board of a player who chooses no other
	match   match.Match
	taught  game.Rules // the board whose rules were last shown
	unsaved bool       // the players have been told that the store fails
}

// PlayMatch resumes a match if it is unfinished, and otherwise asks who is playing. Leaving, by any way, is no error.
func (s Session) PlayMatch(ctx context.Context, last match.Match, usual game.Rules) error {
	l := &matchLoop{gameLoop: gameLoop{Session: s}, usual: usual}
	l.say(l.Painter.Bold("Codebreaker: a match for two"))
	l.sayWrapped(words.MatchRules)
	var err error
	if last.Unfinished() {
		l.sayWrapped(words.MatchResumed(last) + " Type new for another.")
		l.advance(last)
	} else {
		err = l.setUp(ctx)
	}
	return l.repeat(ctx, err, l.step)
}

// setUp asks for the players and the number of turns, and starts the match.
func (l *matchLoop) setUp(ctx context.Context) error {
	var boards []string
	for _, board := range match.Boards(l.usual)[1:] {
		boards = append(boards, match.BoardName(board))
	}
	l.sayWrapped(fmt.Sprintf("\nPress Enter to take what is in brackets. The other boards are %s.", words.List(boards, "and")))
	var players [2]match.Side
	for i, role := range []string{"Who sets the first code", "Who guesses first"} {
		p := &players[i]
		err := l.askUntilValid(ctx, role, match.DefaultName(i), func(entry string) (err error) {
			p.Name, err = play.ParseName(entry)
			if err == nil && i > 0 {
				_, err = match.New(players, match.MinTurns) // the names must differ
			}
			return err
		})
		if err != nil {
			return err
		}
		err = l.askUntilValid(ctx, "Which board does "+p.Name+" guess on", match.BoardName(l.usual), func(entry string) (err error) {
			p.Rules, err = match.ParseBoard(l.usual, entry)
			return err
		})
		if err != nil {
			return err
		}
	}
	return l.askUntilValid(ctx, "How many turns", strconv.Itoa(match.DefaultTurns), func(entry string) error {
		turns, _ := strconv.Atoi(strings.TrimSpace(norm.NFKC.String(entry))) // the match refuses 0
		m, err := match.New(players, turns)
		if err == nil {
			l.advance(m)
		}
		return err
	})
}

// askUntilValid asks again after each refusal. A name or a number may have a 0 in it, so only 0 alone leaves.
func (l *matchLoop) askUntilValid(ctx context.Context, question, usual string, take func(entry string) error) error {
	for {
		entry, err := l.Prompter.Ask(ctx, fmt.Sprintf("%s [%s]? ", question, usual))
		if err != nil {
			return err
		}
		if game.Fold(entry) == "0" {
			return l.takeBossKey(entry)
		}
		err = take(cmp.Or(strings.TrimSpace(entry), usual))
		if err == nil || !l.showRefusal(err) {
			return err
		}
	}
}

// advance moves on to a match, saves it and shows it. Nothing on the screen needs hiding, so it never pauses.
func (l *matchLoop) advance(m match.Match) {
	l.match, l.game = m, m.Game()
	l.shown = min(l.shown, len(l.game.Clues))
	if err := l.Matches.Save(m); err != nil && !l.unsaved {
		l.unsaved = true
		l.sayWrapped(words.MatchNotSaved(err))
	}
	switch m.Phase() {
	case match.Setting:
		l.say("\n" + l.Painter.Bold(words.MatchTurn(m)+": "+words.MatchHeadline(m)))
		l.sayWrapped(words.MatchDetail(m))
		return
	case match.Breaking:
		l.showTurn()
		return
	case match.HandOver:
		l.say("\n" + l.Painter.Bold(words.MatchHeadline(m)))
		l.sayWrapped(words.MatchDetail(m))
	case match.TurnOver:
		l.showBoard()
		l.say(l.Painter.Bold(words.MatchHeadline(m)))
		l.sayWrapped(words.MatchDetail(m))
		l.say("Score: " + words.MatchScore(m))
	case match.Over:
		l.showBoard()
		l.sayWrapped(words.MatchDetail(m))
		l.say(l.Painter.Bold(words.MatchHeadline(m)))
		l.say("Score: " + words.MatchScore(m))
	}
	if next, err := m.Continue(); err == nil {
		l.advance(next)
	}
}

// showTurn shows the breaker's board, after its rules if they are not the ones last shown.
func (l *matchLoop) showTurn() {
	if l.taught != l.game.Rules {
		l.taught = l.game.Rules
		fmt.Fprint(l.Prompter, report.Legend(l.Painter, l.game.Rules))
	}
	l.showBoard()
}

// step asks for one entry, and acts on it.
func (l *matchLoop) step(ctx context.Context) error {
	m := l.match
	ask, question, move := l.Prompter.Ask, m.Breaker().Name+": "+words.GuessQuestion(l.game.Rules, "0")+": ", m.Guess
	switch m.Phase() {
	case match.Setting:
		ask, question, move = l.Prompter.AskSecret, words.MatchSecretQuestion(m)+": ", m.Set
	case match.Over:
		question, move = "A rematch (Y/N)? ", l.rematch
	}
	entry, err := ask(ctx, question)
	if err == nil {
		err = l.takeBossKey(entry)
	}
	if err != nil {
		return err
	}
	switch command(entry) {
	case "HELP":
		l.showMatchHelp()
		return nil
	case "QUIT", "EXIT":
		return prompt.ErrLeft
	case "NEW":
		return l.setUp(ctx)
	case "HINT":
		l.say("A match has no hints.")
		return nil
	case "GIVEUP":
		m, err = m.GiveUp()
	default:
		m, err = move(entry)
	}
	if err == nil {
		l.advance(m)
	}
	return err
}

func (l *matchLoop) rematch(entry string) (match.Match, error) {
	switch command(entry) {
	case "Y", "YES":
		return l.match.Rematch(), nil
	case "N", "NO":
		return l.match, prompt.ErrLeft
	default:
		return l.match, play.InvalidRequest.Because("Type Y, N or new.")
	}
}

func (l *matchLoop) showMatchHelp() {
	l.sayWrapped("\n" + words.MatchRules)
	l.say(report.Legend(l.Painter, l.game.Rules) + words.MatchTurn(l.match) + ". Score: " + words.MatchScore(l.match))
	l.say("\n" + l.Painter.Table([]string{"Type", "To"}, [][]string{
		{"give up", "end your turn, and see the code"},
		{"new", "start a new match in place of this one"},
		{"quit", "leave; the match is kept"},
		{"0", "leave at once and wipe the screen"},
	}))
}
