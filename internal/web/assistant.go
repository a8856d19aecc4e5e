package web

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// An assistantPage helps at a real board, or breaks a code that the visitor thinks of.
// All its state is in its address, so it needs no player and survives a reload.
type assistantPage struct {
	Picker   picker
	Editor   editor
	Thinking bool // the computer makes the guesses
	Board    pegboard
	Advice   *play.Advice
	Conflict *coach.Conflict
	Answer   url.Values // the feedback that was refused
}

func (v *visit) assistant() error {
	page := assistantPage{Thinking: v.field("mode") == "think"}
	page.Picker = v.pickRules("/assistant", page.mode())
	rules := page.Picker.Rules
	page.Editor = editor{Rules: rules, Label: "The guess"}

	var clues []game.Clue
	if page.Picker.Refusal == nil {
		var err error
		if clues, err = readClues(rules, v.r.Form["clue"]); err != nil {
			return err
		}
	}
	if v.r.Form.Has("code") {
		clue, err := readAnswer(rules, v.r.Form)
		if err == nil {
			return v.goTo(page.link(append(clues, clue)))
		}
		page.Editor.Entry, page.Editor.Refusal, page.Answer = v.field("code"), err, v.r.Form
	}
	page.Board = drawPegboard(game.State{Rules: rules, Clues: clues}, "")

	advice, err := v.site.service.Explain(v.ctx, rules, clues)
	switch {
	case err == nil:
		page.Advice = &advice
	case errors.As(err, &page.Conflict):
		for _, i := range page.Conflict.Rows {
			page.Board.Rows[i].Suspect = true
		}
		return v.show("assistant", page)
	case errors.Is(err, coach.TooLarge):
		page.Picker.Refusal = err
	default:
		return err
	}
	return v.showRefused("assistant", page, errors.Join(page.Picker.Refusal, page.Editor.Refusal))
}

// readClues reads the rows of the address, each as "ACDF=1,2".
func readClues(rules game.Rules, written []string) ([]game.Clue, error) {
	if len(written) > game.MaxGuesses {
		return nil, play.InvalidRequest.Because("The assistant takes up to %d rows.", game.MaxGuesses)
	}
	clues := make([]game.Clue, len(written))
	for i, text := range written {
		guess, feedback, _ := strings.Cut(text, "=")
		var err error
		if clues[i], err = rules.ParseClue(guess, feedback); err != nil {
			return nil, err
		}
	}
	return clues, nil
}

// readAnswer reads the row that the form adds.
func readAnswer(rules game.Rules, form url.Values) (game.Clue, error) {
	guess, err := rules.ParseCode(form.Get("code"))
	if err != nil {
		return game.Clue{}, err
	}
	if !form.Has("near") || !rules.Positions && !form.Has("exact") {
		return game.Clue{}, game.InvalidClue.Because("Choose the answer that %s got, even where it is 0.", guess)
	}
	exact := form.Get("exact")
	if rules.Positions {
		ticked := game.Clue{Guess: guess}
		for place := range rules.Pegs {
			if slices.Contains(form["place"], strconv.Itoa(place+1)) {
				ticked.Places |= 1 << place
			}
		}
		exact = string(ticked.Revealed())
	}
	return rules.ParseClue(string(guess), exact+","+form.Get("near"))
}

func (p assistantPage) mode() url.Values {
	if p.Thinking {
		return url.Values{"mode": {"think"}}
	}
	return nil
}

func (p assistantPage) state(clues []game.Clue) url.Values {
	query := merge(p.Picker.Fields(), p.mode())
	for _, clue := range clues {
		query.Add("clue", p.Picker.Rules.FormatClue(clue))
	}
	return query
}

func (p assistantPage) link(clues []game.Clue) string { return "/assistant?" + p.state(clues).Encode() }

// Fields carry the rows so far through the form.
func (p assistantPage) Fields() url.Values { return p.state(p.Board.Clues) }

// Restart leads to an empty board in one mode or the other.
func (p assistantPage) Restart(thinking bool) string {
	p.Thinking = thinking
	return p.link(nil)
}

// Undo leads to the board without its last row.
func (p assistantPage) Undo() string { return p.link(p.Board.Clues[:len(p.Board.Clues)-1]) }

// Solved reports whether the last row was the code.
func (p assistantPage) Solved() bool { return p.Conflict == nil && p.Board.Status() == game.Won }

// Ticked reports whether a choice was part of feedback that was refused. Nothing else starts ticked, so no row is scored by accident.
func (p assistantPage) Ticked(name string, value int) bool {
	return slices.Contains(p.Answer[name], strconv.Itoa(value))
}

// A mend is a row with other feedback, and the board that it leads to.
type mend struct {
	Row  row
	Link string
}

// Mends are the likeliest ways out of a conflict.
func (p assistantPage) Mends() (mends []mend) {
	const most = 4
	for _, fix := range p.Conflict.Fixes[:min(most, len(p.Conflict.Fixes))] {
		clues := slices.Clone(p.Board.Clues)
		clues[fix.Row] = fix.Clue
		mends = append(mends, mend{drawRows(p.Picker.Rules, clues)[fix.Row], p.link(clues)})
	}
	return mends
}
