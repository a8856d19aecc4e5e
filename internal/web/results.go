package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

// gradingBudget keeps a page of results quick. Games that it leaves ungraded are graded as the page updates itself.
const gradingBudget = 300 * time.Millisecond

// A makerView is what each of the maker's pages tells of their challenge.
type makerView struct {
	play.Challenge
	Address string // its link
	Now     time.Time
}

func (v *visit) makerView(c play.Challenge) makerView {
	return makerView{Challenge: c, Address: c.Link(request.Origin(v.r)), Now: v.now()}
}

func (m makerView) Path() string       { return challengePath(m.ID) }
func (m makerView) Heading() string    { return words.ChallengeTitle(m.Challenge) }
func (m makerView) Terms() string      { return words.ChallengeTerms(m.Challenge) }
func (m makerView) Turnout() string    { return words.Turnout(m.Challenge) }
func (m makerView) ChartOmits() string { return words.ChartOmits(m.Challenge) }
func (m makerView) JoinWindow() string { return words.JoinWindow(m.Challenge, m.Now) }
func (m makerView) LinkReach() string  { return words.LinkReach(m.Address) }
func (m makerView) Reachable() bool    { return play.Reachable(m.Address) }
func (m makerView) Bars() []bar        { return drawBars(m.Standings.Distribution, m.Standings.Lost, nil) }

// A resultsPage is the maker's own page for a challenge.
type resultsPage struct {
	makerView
	Secret game.Code
	Rows   []participantRow // those that Find picks, in the order that Sort names
	Find   string
	Sort   string // "name", "joined", or empty for the best result first
}

func (resultsPage) OwnGameLeftOut() string { return words.OwnGameLeftOut }

// A participantRow is one player in the results of a round.
type participantRow struct {
	play.Participant
	rules game.Rules
}

func (r participantRow) ShownName() string  { return words.ParticipantName(r.Participant) }
func (r participantRow) ShownSkill() string { return words.ParticipantSkill(r.Participant) }
func (r participantRow) Progress() string   { return words.ParticipantStatus(r.Participant, r.rules) }

func (v *visit) showResults(results play.Results) error {
	page := resultsPage{makerView: v.makerView(results.Challenge), Secret: results.Secret, Find: v.field("find"), Sort: v.field("sort")}
	participants := results.Participants
	switch page.Sort {
	case "joined":
	case "name":
		slices.SortStableFunc(participants, func(a, b play.Participant) int { return cmp.Compare(foldName(a.Name), foldName(b.Name)) })
	default:
		page.Sort, participants = "", results.Ranked()
	}
	find := foldName(page.Find)
	for _, participant := range participants {
		if strings.Contains(foldName(participant.Name), find) || find == strconv.Itoa(participant.Number) {
			page.Rows = append(page.Rows, participantRow{participant, results.Rules})
		}
	}
	return v.show("results", page)
}

// foldName drops case and accents, so that "zoe" finds Zoë and Émile sorts among the Es.
func foldName(name string) string {
	return strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFKD.String(strings.TrimSpace(name)))
}

// SortedBy is the address of the same rows in another order.
func (p resultsPage) SortedBy(sort string) string {
	return p.Path() + "?" + url.Values{"sort": {sort}, "find": {p.Find}}.Encode()
}

// forMaker guards a page that only a challenge's maker has. The service checks whose the challenge is.
func forMaker(handle func(v *visit, id string) error) func(*visit) error {
	return func(v *visit) error {
		if v.player == nil {
			return play.NotFound.Because("Only whoever started this round or challenge can see this page, in the browser that made it or one signed in with their key.")
		}
		return handle(v, v.r.PathValue("id"))
	}
}

// A projectorPage is for a whole room to see, so it has no names, and no secret unless that is asked for.
type projectorPage struct {
	makerView
	JoinAddress string // as short as a browser will take it
	QR          qrCode
	Secret      game.Code
}

func (v *visit) projector(id string) error {
	c, err := v.player.OwnChallenge(v.ctx, id)
	if err != nil {
		return err
	}
	page := projectorPage{makerView: v.makerView(c), JoinAddress: strings.TrimPrefix(request.Origin(v.r), "http://") + play.JoinPath}
	page.QR, err = newQRCode(page.Address, "QR code for "+page.Address)
	if err != nil {
		return err
	}
	if v.r.Form.Has("reveal") {
		results, err := v.player.ResultsWithin(v.ctx, id, 0)
		if err != nil {
			return err
		}
		page.Secret = results.Secret
	}
	return v.show("projector", page)
}

// A participantPage is one player's board, for the maker of their round.
type participantPage struct {
	makerView
	Participant participantRow
	Pegboard    pegboard
}

func (v *visit) showEntry(id string) error {
	c, err := v.player.OwnChallenge(v.ctx, id)
	if err != nil {
		return err
	}
	number, _ := strconv.Atoi(v.r.PathValue("number")) // no player has the number 0
	participant, g, err := v.player.ParticipantGame(v.ctx, id, number)
	if err != nil {
		return err
	}
	if g == nil {
		g = &play.Game{State: game.State{Rules: c.Rules}}
	}
	return v.show("participant", participantPage{v.makerView(c), participantRow{participant, c.Rules}, drawPegboard(g.State, g.Secret)})
}

func (v *visit) downloadResults(id string) error {
	results, err := v.player.Results(v.ctx, id)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", wire.CSVType)
	v.w.Header().Set("Content-Disposition", wire.ResultsDisposition(results))
	_, _ = v.w.Write(wire.ResultsCSV(results)) // it fails only when the browser has left
	return nil
}

func (v *visit) deleteChallenge(id string) error {
	if err := v.player.DeleteChallenge(v.ctx, id); err != nil {
		return err
	}
	return v.goTo(newRoundPath + "/deleted")
}

func (v *visit) challengeDeleted() error { return v.show("deleted-round", words.ChallengeDeleted) }
