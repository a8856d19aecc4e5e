package report

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Invitation gives what a maker passes on for others to play their challenge, and a sentence that introduces it.
func Invitation(c play.Challenge, site string) (about, text string) {
	link := c.Link(site)
	if link == "" {
		return "Without a server there is no link. For two players here, use codebreaker match. To try this code yourself, run:",
			"codebreaker --challenge " + c.ID
	}
	return words.LinkReach(link), link
}

// JoinCode tells how to join a challenge by its code. It is empty where there is no site.
func JoinCode(p paint.Painter, c play.Challenge, site string) string {
	site, _ = play.ParseChallengeLink(c.Link(site))
	if site == "" {
		return ""
	}
	return "Join code " + p.Bold(c.JoinCode()) + ", at " + site + play.JoinPath + "\n"
}

// Challenges lists a player's challenges with how they are going.
func Challenges(p paint.Painter, challenges []play.Challenge) string {
	rows := make([][]string, len(challenges))
	for i, c := range challenges {
		rows[i] = []string{
			c.JoinCode(), c.CreatedAt.Local().Format(time.DateOnly),
			words.Number(c.Started), words.Number(c.Finished), play.Printable(words.ChallengeTitle(c)),
		}
	}
	return p.Table([]string{"Join code", "Set", ">Joined", ">Finished", "Title"}, rows)
}

// Results shows a maker their challenge, its code, and how everyone is doing.
func Results(p paint.Painter, r play.Results, site string, now time.Time) string {
	about := p.Bold(play.Printable(words.ChallengeTitle(r.Challenge))) + "\n" + p.Wrap(0, words.ChallengeTerms(r.Challenge)) + "\n"
	if r.Secret != "" {
		about += "The code is " + p.Code(r.Rules, r.Secret) + "\n"
	}
	if link := r.Link(site); link != "" && r.Open(now) {
		about += JoinCode(p, r.Challenge, site) + link + "\n"
	}
	sections := []string{about + words.JoinWindow(r.Challenge, now), words.Turnout(r.Challenge)}
	if len(r.Participants) > 0 {
		sections = append(sections, participantTable(p, r))
	}
	if r.Standings.Players > 0 {
		sections = append(sections, p.Faint(words.BarsCaption)+"\n"+p.Chart(standingBars(r.Standings)))
	}
	if omits := words.ChartOmits(r.Challenge); omits != "" {
		sections = append(sections, p.Wrap(0, omits))
	}
	for i, section := range sections {
		sections[i] = strings.TrimSuffix(section, "\n")
	}
	return strings.Join(sections, "\n\n") + "\n"
}

// participantTable has the name last, where a long or right-to-left one disturbs no other column.
func participantTable(p paint.Painter, r play.Results) string {
	var rows [][]string
	for _, player := range r.Ranked() {
		hint := "no"
		if player.Hinted {
			hint = "yes"
		}
		rows = append(rows, []string{
			strconv.Itoa(player.Number), words.ParticipantStatus(player, r.Rules), strconv.Itoa(player.Guesses),
			cmp.Or(words.ParticipantSkill(player), "-"), hint, play.Printable(words.ParticipantName(player)),
		})
	}
	return p.Table([]string{">Player", "Status", ">Guesses", ">Skill", "Hint", "Name"}, rows)
}
