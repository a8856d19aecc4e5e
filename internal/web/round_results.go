package web

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A makerView is what each of the maker's pages tells of their challenge.
type makerView struct {
	play.Challenge
	Address string // its link
	Now     time.Time
	Next    *play.Challenge // the open round that follows it
}

func (v *visit) makerView(c play.Challenge) (view makerView, err error) {
	view = makerView{Challenge: c, Address: c.Link(v.origin()), Now: v.now()}
	if c.Closed {
		view.Next, err = v.site.service.NextRound(v.ctx, c.ID)
	}
	return view, err
}

// A resultsTable is what the "players-table" template draws, for a round or for pasted replies.
type resultsTable struct {
	Rules game.Rules
	Rows  []play.Participant
	Path  string // of the round, under which each player has a page; empty for replies
}

// A resultsPage is the maker's own page for a challenge.
type resultsPage struct {
	makerView
	Secret game.Code
	Table  resultsTable // the players that Find picks, in the order that Sort names
	Find   string
	Sort   string // "name", "joined", or empty for the best result first
}

func (v *visit) showResults(results play.Results) error {
	view, err := v.makerView(results.Challenge)
	if err != nil {
		return err
	}
	page := resultsPage{makerView: view, Secret: results.Secret, Find: v.field("find"), Sort: v.field("sort")}
	page.Table = resultsTable{Rules: view.Rules, Path: view.Path()}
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
			page.Table.Rows = append(page.Table.Rows, participant)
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

// forMaker guards a page that only a challenge's maker has.
func forMaker(handle func(*visit, makerView) error) handler {
	return func(v *visit) error {
		if v.player == nil {
			return play.NotFound.Because(
				"Only whoever started this round or challenge can see this page, in the browser that made it or one signed in with their key.")
		}
		c, err := v.player.OwnChallenge(v.ctx, v.r.PathValue("id"))
		if err != nil {
			return err
		}
		view, err := v.makerView(c)
		if err != nil {
			return err
		}
		return handle(v, view)
	}
}

// A participantPage is one player's board and takeaway, for the maker of their round.
type participantPage struct {
	makerView
	Participant play.Participant
	Pegboard    *pegboard // nil once the game has expired or been deleted
	Takeaway    game.Text
	Live        bool   // there is a move or a takeaway to wait for
	Name        string // in the form that renames them
	Refusal     error
}

// participantNumber is 0, which no player has, for an address without a number.
func (v *visit) participantNumber() int {
	number, _ := strconv.Atoi(v.r.PathValue("number"))
	return number
}

func (v *visit) showParticipant(c makerView) error { return v.showParticipantPage(c, nil) }

func (v *visit) showParticipantPage(c makerView, refusal error) error {
	p, g, err := v.player.ParticipantGame(v.ctx, c.ID, v.participantNumber())
	if err != nil {
		return err
	}
	page := participantPage{makerView: c, Participant: p, Name: cmp.Or(v.field("name"), p.Name), Refusal: refusal}
	page.Live = p.Status == game.InProgress
	if g != nil {
		page.Pegboard = new(drawPegboard(g.State, g.Secret))
	}
	if g != nil && g.Over() && g.Coached() {
		review, err := v.site.service.Grade(v.ctx, *g)
		if err != nil && !errors.Is(err, play.Busy) {
			return err
		}
		page.Takeaway, page.Live = words.Review(*g, review).Takeaway, err != nil
	}
	return v.showRefused("participant", page, refusal)
}

func (v *visit) renameParticipant(c makerView) error {
	if err := v.player.RenameParticipant(v.ctx, c.ID, v.participantNumber(), v.field("name")); err != nil {
		return v.showParticipantPage(c, err)
	}
	return v.goTo(c.Path())
}

func (v *visit) removeParticipant(c makerView) error {
	// The player is missing if the form was sent twice.
	if err := v.player.RemoveParticipant(v.ctx, c.ID, v.participantNumber()); err != nil && !errors.Is(err, play.NotFound) {
		return err
	}
	return v.goTo(c.Path())
}

func (v *visit) downloadResults(c makerView) error {
	results, err := v.player.Results(v.ctx, c.ID)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", wire.CSVType)
	v.w.Header().Set("Content-Disposition", wire.ResultsDisposition(results))
	_, _ = v.w.Write(wire.ResultsCSV(results)) // it fails only when the browser has left
	return nil
}

func (v *visit) deleteChallenge(c makerView) error {
	if err := v.player.DeleteChallenge(v.ctx, c.ID); err != nil {
		return err
	}
	return v.finishForm(formResult{Action: deletedChallenge})
}
