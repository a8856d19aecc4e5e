package play

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// What a challenge refuses.
const (
	NameNeeded   game.Reason = "name-needed"    // the round asks for names, and none was given
	NoHints      game.Reason = "no-hints"       // the round's maker turned hints off
	TooManyTries game.Reason = "too-many-tries" // wrong join codes from one address
	Closed       game.Reason = "closed"         // its maker has closed it
)

// JoinCodeLength is how many characters of a challenge's id make its join code.
const JoinCodeLength = 6

// A Round holds the options that suit a challenge to a class. Its zero value is a plain challenge.
type Round struct {
	Title   string `json:"title,omitempty" example:"Year 7" doc:"Up to 60 characters"`
	Names   bool   `json:"names,omitempty" doc:"Each player gives a name, and the maker sees their game"`
	NoHints bool   `json:"-"`
}

// A ChallengeSetup describes a challenge to make.
type ChallengeSetup struct {
	Round
	Rules  game.Rules `json:"-"`
	Secret *string    `json:"secret,omitempty" example:"CAFE" doc:"Without it, each player gets a random code of their own"`

	// Request, where it is set, makes the setup safe to repeat: a maker has at most one challenge for each.
	Request string `json:"-"`
}

// Parse reads the title and the secret, or refuses them. The secret is empty where each player gets their own.
func (s ChallengeSetup) Parse() (title string, secret game.Code, err error) {
	title, err = ParseTitle(s.Title)
	if err == nil && s.Secret != nil {
		secret, err = s.Rules.ParseCode(*s.Secret)
	}
	return title, secret, err
}

// A Challenge is a game that a player set for others, who have one try each. It holds nothing of the secret.
type Challenge struct {
	Round
	ID       string     `json:"-"`
	Rules    game.Rules `json:"-"`
	Site     string     `json:"-"` // where its server says that others reach it; only a client is told
	Number   int        `json:"number,omitempty" doc:"Its place, from 1, among rounds that follow each other"`
	OwnCodes bool       `json:"own_codes,omitempty" doc:"Each player has a different secret"`
	Closed   bool       `json:"closed,omitempty" doc:"Its maker has closed it"`

	// Only its maker is given these.
	Started         int       `json:"started" required:"false" example:"12" doc:"Players who have joined, the maker aside"`
	Finished        int       `json:"finished" required:"false" example:"10" doc:"Those of them whose game is over, hinted or not"`
	Standings       Standings `json:"standings"`
	HintedStandings Standings `json:"hinted_standings" required:"false" doc:"The same, over those who took a hint"`

	CreatedAt time.Time `json:"created_at"`
	ExpiresAt time.Time `json:"expires_at,omitzero" doc:"When it can no longer be joined"`
}

// JoinCode is the short name for a challenge that players type. It serves wherever the id does.
func (c Challenge) JoinCode() string {
	return strings.ToUpper(c.ID[:min(len(c.ID), JoinCodeLength)])
}

// IsRound reports whether the challenge has any of a round's options.
func (c Challenge) IsRound() bool { return c.Round != (Round{}) || c.OwnCodes }

// Kind is that of its players' games.
func (c Challenge) Kind() game.Kind {
	if c.IsRound() {
		return game.Round
	}
	return game.Challenge
}

// Expired reports whether the time for joining the challenge has run out.
func (c Challenge) Expired(now time.Time) bool {
	return !c.ExpiresAt.IsZero() && !c.ExpiresAt.After(now)
}

// Open reports whether the challenge can still be joined.
func (c Challenge) Open(now time.Time) bool { return !c.Closed && !c.Expired(now) }

// Ended reports, to its maker, whether the challenge is closed and no game is left in progress, so that its code may be shown.
func (c Challenge) Ended() bool { return c.Closed && c.Finished == c.Started }

// Standings tell how everyone did at a daily or a challenge.
type Standings struct {
	Players      int   `json:"players" example:"9" doc:"Those who finished without a hint, the maker aside"`
	Lost         int   `json:"lost" example:"1"`
	Stopped      int   `json:"stopped,omitempty" doc:"Those of the lost games that the maker ended"`
	Distribution []int `json:"distribution" example:"[0,0,1,3,3,1,0,0,0,0]" doc:"Wins in 1 guess, in 2, and so on"`
	LeftOut      bool  `json:"left_out,omitempty" doc:"The game that they were asked for is not among them"`
	Solo         bool  `json:"-"` // there is nobody to compare with: the challenge was deleted, or only the local player has played
}

// Others counts the players besides the one who asked.
func (s Standings) Others() int {
	if s.LeftOut {
		return s.Players
	}
	return max(0, s.Players-1)
}

// Results are all that a maker sees of their challenge.
type Results struct {
	Challenge
	Secret       game.Code     // empty where each player has their own
	Participants []Participant // in the order of joining; none unless the round asks for names
}

// A Participant is one player's row in the results of a round.
type Participant struct {
	Number     int         `json:"number" example:"1" doc:"From 1, in the order of joining"`
	Name       string      `json:"name" example:"Zoë" doc:"Empty once the player has deleted themselves"`
	Status     game.Status `json:"status" enum:"in_progress,won,lost"`
	Hinted     bool        `json:"hinted"`
	Guesses    int         `json:"guesses" example:"5" doc:"How many they have made"`
	Skill      *float64    `json:"skill,omitempty" example:"87.5" doc:"From 0 to 100, for a game that was played out with no hint"`
	Stopped    bool        `json:"stopped,omitempty" doc:"The game was lost because the maker closed the round"`
	SharesWith int         `json:"shares_with,omitempty" doc:"The number of an earlier player on the same device"`
}

// GaveUp reports whether the player ended the game with guesses left, on its round's board.
func (p Participant) GaveUp(rules game.Rules) bool {
	return p.Status == game.Lost && !p.Stopped && p.Guesses < rules.MaxGuesses
}

// HasSkill reports whether the game is one that gets a skill: it was played out with no hint.
func (p Participant) HasSkill(rules game.Rules) bool {
	return !p.Hinted && (p.Status == game.Won || p.Guesses == rules.MaxGuesses)
}

// Ranked orders participants for a table of results: wins by fewest guesses, then games in progress, then losses.
func (r Results) Ranked() []Participant {
	order := []game.Status{game.Won, game.InProgress, game.Lost}
	return slices.SortedStableFunc(slices.Values(r.Participants), func(a, b Participant) int {
		if a.Status == game.Won && b.Status == game.Won {
			return cmp.Compare(a.Guesses, b.Guesses)
		}
		return cmp.Compare(slices.Index(order, a.Status), slices.Index(order, b.Status))
	})
}

// A Participation is how a player stands in the challenge that one of their games is a try at.
type Participation struct {
	Challenge Challenge // zero once it has been deleted
	Number    int       // 0 for its maker
	Name      string
	Renamed   bool // by the maker, whose choice stands
	Removed   bool // by the maker
}

// A ClassHabit is the habit that most players of a class showed, with the position in which it cost most.
type ClassHabit struct {
	Habit   coach.Habit // empty if nobody made a poor guess
	Players int         // who showed it
	Graded  int         // games that were looked at
	Example game.State  // it ends with the poor guess
	Text    game.Text   // the coach's takeaway from that guess
	Why     []Step      // the reasoning behind the fact that it tells
}
