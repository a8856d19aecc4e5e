// Package match is a match for two at one device, scored as the board game is.
//
// The players take turns as maker and breaker. The maker scores a point for each guess that the breaker
// takes, and one more for a code that is not broken. A [Match] is a value that belongs to no player and
// no store, so it touches nobody's statistics: a front end keeps it by [Match.Encode].
package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A match has an even number of turns, so that each player sets as many codes.
const (
	MinTurns     = 2
	DefaultTurns = 4
	MaxTurns     = 10
)

// WrongPhase refuses a move that the match is not waiting for.
const WrongPhase game.Reason = "wrong-phase"

// A Phase is what a match is waiting for.
type Phase string

// Each turn goes through the first four in order. The last turn ends in Over, and not in TurnOver.
const (
	Setting  Phase = "setting"   // the maker's code
	HandOver Phase = "hand-over" // the breaker to take the device
	Breaking Phase = "breaking"  // a guess
	TurnOver Phase = "turn-over" // both to have seen the code
	Over     Phase = "over"
)

// A Side is one of the two who play a match.
type Side struct {
	Name  string
	Rules game.Rules // the board on which they break codes
}

// A Match is two players' turns so far. A move gives a new Match and leaves the old one as it was.
type Match struct {
	Players [2]Side // the first sets the first code
	Turns   int

	earlier    []int     // the maker's points in each turn before this one
	game       game.Game // of this turn; it has no secret until one is set
	handedOver bool
}

// New starts a match. A player with no name is called by their number.
func New(players [2]Side, turns int) (Match, error) {
	if turns < MinTurns || turns > MaxTurns || turns%2 != 0 {
		return Match{}, play.InvalidRequest.Because("A match has an even number of turns, from %d to %d.", MinTurns, MaxTurns)
	}
	for i, player := range players {
		name, err := play.ParseName(player.Name)
		if err != nil {
			return Match{}, err
		}
		players[i].Name = cmp.Or(name, DefaultName(i))
	}
	if strings.EqualFold(players[0].Name, players[1].Name) {
		return Match{}, play.InvalidRequest.Because("Both players are called %s. Give them different names.", players[0].Name)
	}
	return Match{Players: players, Turns: turns}, nil
}

// DefaultName names a player, counted from 0, who gave no name.
func DefaultName(player int) string { return fmt.Sprint("Player ", player+1) }

// Rematch starts another match, in which the other player sets the first code.
func (m Match) Rematch() Match {
	return Match{Players: [2]Side{m.Players[1], m.Players[0]}, Turns: m.Turns}
}

// Phase tells what the match is waiting for.
func (m Match) Phase() Phase {
	switch {
	case m.game.Secret == "":
		return Setting
	case !m.handedOver:
		return HandOver
	case !m.game.Over():
		return Breaking
	case m.Turn() < m.Turns:
		return TurnOver
	default:
		return Over
	}
}

// Unfinished reports whether there is more to play. The zero Match has none.
func (m Match) Unfinished() bool { return m.Turns > 0 && m.Phase() != Over }

// Underway reports whether the match is unfinished and has had a move, so that replacing it would lose something.
func (m Match) Underway() bool { return m.Unfinished() && (m.Turn() > 1 || m.Phase() != Setting) }

// Turn is the number of the turn in play, from 1.
func (m Match) Turn() int { return len(m.earlier) + 1 }

// Maker is the player who sets this turn's code.
func (m Match) Maker() Side { return m.Players[len(m.earlier)%2] }

// Breaker is the player who guesses in this turn.
func (m Match) Breaker() Side { return m.Players[1-len(m.earlier)%2] }

// Game is this turn as the breaker may see it: it has no secret until it is over.
func (m Match) Game() play.Game {
	g := play.Game{State: m.game.State, Kind: game.Practice}
	g.Rules = m.Breaker().Rules
	if m.turnEnded() {
		g.Secret = m.game.Secret
	}
	return g
}

func (m Match) turnEnded() bool { return m.handedOver && m.game.Over() }

// Set takes the maker's code as it was typed. A refusal repeats nothing of it, since the breaker may be watching.
func (m Match) Set(entry string) (Match, error) {
	if err := m.checkPhase(Setting); err != nil {
		return m, err
	}
	rules := m.Breaker().Rules
	secret, err := rules.ParseCode(entry)
	switch {
	case err == nil:
		m.game = game.New(rules, secret)
		return m, nil
	case rules.Repeats:
		return m, game.InvalidCode.Because("A code needs exactly %d from %s.", rules.Pegs, rules.Symbols())
	default:
		return m, game.InvalidCode.Because("A code needs exactly %d from %s, and no %s may repeat.", rules.Pegs, rules.Symbols(), rules.Noun())
	}
}

// Guess plays the breaker's entry, or refuses it at no cost.
func (m Match) Guess(entry string) (_ Match, err error) {
	err = m.checkPhase(Breaking)
	if err == nil {
		m.game, err = m.game.Guess(entry)
	}
	return m, err
}

// GiveUp ends the turn with the code unbroken.
func (m Match) GiveUp() (_ Match, err error) {
	err = m.checkPhase(Breaking)
	if err == nil {
		m.game, err = m.game.GiveUp()
	}
	return m, err
}

// Continue goes on from [HandOver] to the first guess, or from [TurnOver] to the next turn.
func (m Match) Continue() (Match, error) {
	if err := m.checkPhase(HandOver, TurnOver); err != nil {
		return m, err
	}
	if m.Phase() == HandOver {
		m.handedOver = true
		return m, nil
	}
	return Match{Players: m.Players, Turns: m.Turns, earlier: m.Points()}, nil
}

func (m Match) checkPhase(wanted ...Phase) error {
	if !slices.Contains(wanted, m.Phase()) {
		return WrongPhase.Because("That cannot be done at this point in the match.")
	}
	return nil
}

// Points lists what the maker scored in each turn that has ended. Giving up costs as much as running out of guesses.
func (m Match) Points() []int {
	points := slices.Clone(m.earlier)
	switch {
	case !m.turnEnded():
		return points
	case m.game.Status() == game.Won:
		return append(points, len(m.game.Clues))
	default:
		return append(points, UnbrokenPoints(m.game.Rules))
	}
}

// UnbrokenPoints is what the maker scores for a code that is not broken on a board.
func UnbrokenPoints(rules game.Rules) int { return rules.MaxGuesses + 1 }

// Score totals the points of each of [Match.Players].
func (m Match) Score() (score [2]int) {
	for turn, points := range m.Points() {
		score[turn%2] += points
	}
	return score
}
