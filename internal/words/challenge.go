package words

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Sentences about challenges and rounds that never vary.
const (
	HintsOff         = "Hints are off in this round."
	HintLeavesOut    = "A hint leaves you out of the chart of how everyone did."
	NoName           = "(deleted player)"
	ChallengeDeleted = "The link, the names and the results are deleted."
	OwnGameLeftOut   = "Your own game is left out of the results."
	// DeviceRemoved names nobody, since a device may be shared.
	DeviceRemoved = "Whoever started this round has removed a player on this device, so nobody can join it here again."
)

// JoinCommand tells a player in a terminal how to join a round on a server that they have no key for.
const JoinCommand = "To join a round, run codebreaker --challenge with its link. " +
	"The link is the round's address, with /c/ and the join code in place of /join. " +
	"For example:\n\n  codebreaker --challenge http://192.168.1.20:8080/c/KQ7M3X"

// ChallengeTitle is a round's own title, or else names it by its board. One that follows another has its number: "Year 7, round 2".
func ChallengeTitle(c play.Challenge) string {
	if c.Number > 1 {
		return fmt.Sprintf("%s, round %d", cmp.Or(c.Title, Capital(c.Rules.Title())), c.Number)
	}
	return cmp.Or(c.Title, Capital(c.Rules.Title())+" "+c.Kind().Label())
}

// MakerSees tells a player, before they join, what the maker of a challenge will learn of them.
func MakerSees(c play.Challenge) string {
	var seen string
	switch {
	case !c.Names:
		seen = "You stay anonymous. Whoever started this " + c.Kind().Label() + " sees how many people played, and how many guesses they took."
	case c.NoHints:
		seen = "Whoever started this round will see your name, your guesses and your skill."
	default:
		seen = "Whoever started this round will see your name, your guesses, your skill and whether you took a hint."
	}
	if c.IsRound() {
		seen += " Your guesses may be shown to everyone as an example, without your name."
	}
	return seen
}

// ChallengeTerms says how a challenge is played.
func ChallengeTerms(c play.Challenge) string {
	terms := "Everyone has the same code to break, and plays once."
	if c.OwnCodes {
		terms = "Everyone has a different code to break, and plays once."
	}
	if c.NoHints {
		return terms + " " + HintsOff
	}
	return terms
}

// ChallengeClosed says that a challenge's maker has closed it.
func ChallengeClosed(c play.Challenge) string {
	return "This " + c.Kind().Label() + " is closed, so nobody else can join."
}

// ClosingWarning tells a maker what closing their challenge would do.
func ClosingWarning(c play.Challenge) string {
	const always = "Nobody else will be able to join, and it cannot be opened again."
	if playing := c.Started - c.Finished; playing > 0 {
		return "This ends " + Count(playing, "game that is", "games that are") + " still going. " + always
	}
	return always
}

// JoinWindow says how much longer a challenge can be joined. It is empty for one that never expires.
func JoinWindow(c play.Challenge, now time.Time) string {
	left := c.ExpiresAt.Sub(now)
	switch {
	case c.Closed:
		return ChallengeClosed(c)
	case c.ExpiresAt.IsZero():
		return ""
	case left <= 0:
		return "Nobody else can join: the link has expired."
	case left < time.Minute:
		return "The link stops working in under a minute."
	case left > 48*time.Hour:
		return "The link works for " + Count(int(left.Round(24*time.Hour).Hours()/24), "more day", "more days") + "."
	default:
		return "The link works for another " + Duration(left.Round(time.Minute)) + "."
	}
}

// LinkReach tells a maker who can use the link to their challenge. A command has a line to itself.
func LinkReach(link string) string {
	if play.Reachable(link) {
		return "Send this link. It gives nothing away."
	}
	return "This link works on this computer only. To let others on your network play, host the game with:\ncodebreaker serve --addr :8080"
}

// Participation tells a player how they stand in the challenge of one of their games. It is empty if there is nothing to tell.
func Participation(p play.Participation, g play.Game, now time.Time) string {
	kind := g.Kind.Label()
	switch {
	case p.Challenge.ID == "":
		return "This " + kind + " has been deleted, with its results. Your game is still yours."
	case p.Removed:
		return fmt.Sprintf("This was player %d's game. Whoever started the round has taken it out of the results.", p.Number)
	case p.Challenge.Closed:
		return "This " + kind + " is closed."
	case p.Challenge.Expired(now):
		return "This " + kind + " has expired, so nobody else can join."
	default:
		return ""
	}
}

// MoveTakeaway is the coach's takeaway for one poor guess of a game, counted from 0.
func MoveTakeaway(state game.State, row int, move coach.Move) game.Text {
	return game.Text(cmp.Or(fault(state, row, move), comparison(state, row, move)) + " " + remedy(state.Rules, move))
}

// Turnout tells a maker how many have played, hinted or not: "30 joined: 3 playing, 27 finished."
func Turnout(c play.Challenge) string {
	switch {
	case c.Ended() && c.Started == 0:
		return "Nobody played."
	case c.Ended():
		won := c.Standings.Players - c.Standings.Lost + c.HintedStandings.Players - c.HintedStandings.Lost
		return fmt.Sprintf("%s played, and %s broke the code.", Number(c.Started), Number(won))
	case c.Started == 0:
		return "Nobody has joined yet."
	}
	return fmt.Sprintf("%s joined: %s playing, %s finished.", Number(c.Started), Number(c.Started-c.Finished), Number(c.Finished))
}

// ChartOmits tells a maker of the players who have finished and are not in the chart. It is empty if it has them all.
func ChartOmits(c play.Challenge) string {
	hinted := c.HintedStandings
	var outcomes, sentences []string
	for i, wins := range hinted.Distribution {
		if wins > 0 {
			outcomes = append(outcomes, fmt.Sprintf("%s won in %s", Number(wins), Guesses(i+1)))
		}
	}
	if hinted.Lost > 0 {
		outcomes = append(outcomes, Number(hinted.Lost)+" did not break the code")
	}
	if hinted.Players > 0 {
		sentences = append(sentences, fmt.Sprintf("The chart leaves out %s who took a hint: %s.",
			Count(hinted.Players, "player", "players"), List(outcomes, "and")))
	}
	if deleted := c.Finished - c.Standings.Players - hinted.Players; deleted > 0 {
		sentences = append(sentences, "The chart leaves out "+Count(deleted, "player", "players")+" who deleted their games.")
	}
	return strings.Join(sentences, " ")
}

// ParticipantName is a player's name in the results of a round.
func ParticipantName(p play.Participant) string { return cmp.Or(p.Name, NoName) }

// ParticipantStatus labels how a player's game stands in the results of a round on a board.
func ParticipantStatus(p play.Participant, rules game.Rules) string {
	switch {
	case p.Status == game.Won:
		return "Solved"
	case p.Stopped:
		return "Stopped"
	case p.GaveUp(rules):
		return "Gave up"
	case p.Status == game.Lost:
		return "Not solved"
	case p.Guesses == 0:
		return "Joined"
	default:
		return "Playing"
	}
}

// ParticipantSkill writes a player's skill as a whole number. It is empty for a game that has none.
func ParticipantSkill(p play.Participant) string {
	if p.Skill == nil {
		return ""
	}
	return Skill(*p.Skill)
}

// Standing says in a sentence how a finished game stands among the others. It is empty where nobody else can play.
func Standing(s play.Standings, g play.Game) string {
	players := Count(s.Players, "player has", "players have")
	switch {
	case s.Solo:
		return ""
	case s.Others() == 0 && g.Hinted:
		return "Nobody has finished without a hint yet."
	case s.Others() == 0 && g.NoHints:
		return "Nobody else has finished yet."
	case s.Others() == 0:
		return "Nobody else has finished without a hint yet."
	case g.Hinted:
		return players + " finished without a hint. Hinted games such as yours are left out."
	case s.LeftOut:
		return players + " finished without a hint. " + OwnGameLeftOut
	case g.Status() == game.Lost:
		return fmt.Sprintf("%s finished, and %d broke the code.", players, s.Players-s.Lost)
	}
	ahead := 0
	for _, wins := range s.Distribution[:min(len(g.Clues)-1, len(s.Distribution))] {
		ahead += wins
	}
	if ahead == 0 {
		return players + " finished, and none took fewer guesses than you."
	}
	return fmt.Sprintf("%s finished, and %d took fewer guesses than you.", players, ahead)
}
