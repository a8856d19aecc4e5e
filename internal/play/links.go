package play

// Where a site serves its puzzles.
const (
	DailyPath     = "/daily"
	ChallengePath = "/c/" // followed by the id
)

// Link is where others can take up a challenge, or empty where there is no site.
func (c Challenge) Link(site string) string {
	return Game{Challenge: c.ID}.Link(site)
}

// Link is where others can play a game like this one, or empty where there is no site.
func (g Game) Link(site string) string {
	switch {
	case site == "":
		return ""
	case g.Daily != "":
		return site + DailyPath
	case g.Challenge != "":
		return site + ChallengePath + g.Challenge
	default:
		return site + "/"
	}
}
