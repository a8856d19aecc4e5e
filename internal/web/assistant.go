package web

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

const assistantPath = "/assistant"

// An assistantPage helps at a real board, or breaks a code that the visitor thinks of.
// All its state is in its address, so it needs no player and survives a reload.
type assistantPage struct {
	Picker   picker
	Guessing bool // the computer makes the guesses
	Pegboard pegboard
	Advice   *play.Advice
	Conflict *coach.Conflict
	Unread   error // why there is neither: the board is refused, or cannot take the rows. The picker keeps them for the next

	Editing int // the number of the row that the form changes, or 0 where it adds one
	Editor  editor
	Answer  answerForm
}

func (v *visit) assistant() error {
	page := assistantPage{Guessing: v.field("mode") == "think"}
	rows := v.r.Form["clue"]
	page.Picker = v.pickOutsideRules(assistantPath, merge(url.Values{"clue": rows}, page.mode()))
	rules := page.Picker.Rules
	page.Editor = editor{Rules: rules, Label: "The guess"}

	clues, err := rules.ParseRows(rows)
	if page.Unread = cmp.Or(page.Picker.Refusal, err); page.Unread != nil {
		page.Pegboard = drawPegboard(game.State{Rules: rules}, "")
		return v.showRefused("assistant", page, page.Unread)
	}
	page.Pegboard = drawPegboard(game.State{Rules: rules, Clues: clues}, "")
	if row, _ := strconv.Atoi(v.field("edit")); row >= 1 && row <= len(clues) {
		page.Editing, page.Editor.Entry, page.Answer = row, string(clues[row-1].Guess), answerOf(clues[row-1])
	}
	if v.r.Form.Has("code") {
		page.Editor.Entry, page.Answer = v.field("code"), answerForm(v.r.Form)
		changed, err := page.submit()
		if err == nil {
			return v.goTo(page.link(changed))
		}
		page.Editor.Refusal = err
	}

	advice, err := v.site.service.Explain(v.ctx, rules, clues)
	switch {
	case err == nil:
		page.Advice = &advice
	case errors.As(err, &page.Conflict):
		for _, i := range page.Conflict.Rows {
			page.Pegboard.Rows[i].Suspect = true
		}
	case errors.Is(err, coach.TooLarge):
		page.Picker.Refusal, page.Unread = err, err
	default:
		return err
	}
	return v.showRefused("assistant", page, errors.Join(page.Picker.Refusal, page.Editor.Refusal))
}

// submit gives the rows with the form's row added or changed.
func (p assistantPage) submit() ([]game.Clue, error) {
	var prefilled game.Clue
	if p.Editing > 0 {
		prefilled = p.Pegboard.Clues[p.Editing-1]
	}
	clue, err := p.Answer.parse(p.Picker.Rules, p.Editor.Entry, prefilled.Near)
	if err != nil {
		return nil, err
	}
	if p.Editing > 0 {
		return p.replace(p.Editing-1, clue), nil
	}
	return append(p.Pegboard.Clues, clue), game.CheckRowCount(len(p.Pegboard.Clues) + 1)
}

// replace gives the rows with one of them changed. A row that wins is the last.
func (p assistantPage) replace(index int, clue game.Clue) []game.Clue {
	clues := slices.Clone(p.Pegboard.Clues)
	clues[index] = clue
	if clue.Exact == p.Picker.Rules.Pegs {
		return clues[:index+1]
	}
	return clues
}

func (p assistantPage) mode() url.Values {
	if p.Guessing {
		return url.Values{"mode": {"think"}}
	}
	return nil
}

func (p assistantPage) query(clues []game.Clue) url.Values {
	query := merge(p.Picker.Fields(), p.mode())
	for _, clue := range clues {
		query.Add("clue", p.Picker.Rules.FormatClue(clue))
	}
	return query
}

func (p assistantPage) link(clues []game.Clue) string {
	return assistantPath + "?" + p.query(clues).Encode()
}

// Fields carry the rows so far through the form.
func (p assistantPage) Fields() url.Values { return p.query(p.Pegboard.Clues) }

// Address leads to the rows as they are.
func (p assistantPage) Address() string { return p.link(p.Pegboard.Clues) }

// Edit leads to the form that changes a row, counted from 1.
func (p assistantPage) Edit(number int) string { return p.Address() + "&edit=" + strconv.Itoa(number) }

// Without leads to the rows without one of them, counted from 1.
func (p assistantPage) Without(number int) string {
	return p.link(slices.Delete(slices.Clone(p.Pegboard.Clues), number-1, number))
}

// Restart leads to an empty pegboard in one mode or the other.
func (p assistantPage) Restart(guessing bool) string {
	p.Guessing = guessing
	return p.link(nil)
}

// Solved reports whether the last row was the code.
func (p assistantPage) Solved() bool { return p.Conflict == nil && p.Pegboard.Status() == game.Won }

// Adding reports whether the form takes a new row.
func (p assistantPage) Adding() bool { return p.Editing == 0 && p.Advice != nil && !p.Solved() }

// BestGuess is the last of the hints, which names the guess to make and says why.
func (p assistantPage) BestGuess() game.Text { return p.Advice.Hints[len(p.Advice.Hints)-1].Text }

// An explanation is some steps of reasoning, and what they come to.
type explanation struct {
	Steps      []play.Step
	Conclusion string
}

// Explanation shows how to work out what the clues prove.
func (p assistantPage) Explanation() (e explanation) {
	e.Steps, e.Conclusion = words.Explanation(*p.Advice)
	return e
}

// Notation says how an answer is written.
func (p assistantPage) Notation() string { return words.FeedbackFormat(p.Picker.Rules) }

// Example is an answer as it can be typed.
func (p assistantPage) Example() string {
	_, clue := p.Picker.Rules.Example()
	return p.Picker.Rules.FormatFeedback(clue)
}

// A correction is a row with other feedback, and the address that it leads to.
type correction struct {
	Row  row
	Link string
}

// Corrections are the likeliest ways out of a conflict.
func (p assistantPage) Corrections() (corrections []correction) {
	const maxShown = 4
	for _, fix := range p.Conflict.Fixes[:min(maxShown, len(p.Conflict.Fixes))] {
		clues := p.replace(fix.Row, fix.Clue)
		corrections = append(corrections, correction{drawRows(p.Picker.Rules, clues)[fix.Row], p.link(clues)})
	}
	return corrections
}
