package play

import "codebreaker.example/codebreaker.git/internal/game"

// Where a site serves the pages that other front ends link to.
const (
	LearnPath     = "/learn"
	DailyPath     = "/daily"
	ChallengePath = "/c/" // followed by the id
)

// Link is where others can take up a challenge, or empty where there is no site.
func (c Challenge) Link(site string) string {
	return Game{Kind: game.Challenge, ChallengeID: c.ID}.Link(site)
}

// Link is where others can play a game like this one, or empty where there is no site.
func (g Game) Link(site string) string {
	switch {
	case site == "":
		return ""
	case g.Kind == game.Daily:
		return site + DailyPath
	case g.Kind == game.Challenge:
		return site + ChallengePath + g.ChallengeID
	default:
		return site + "/"
	}
}
