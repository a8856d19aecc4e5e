package web

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
)

// rules reads the board that a form or a query describes, under the API's names.
func (v *visit) rules() (game.Rules, error) {
	options, err := readOptions(v.r.Form)
	if err != nil {
		return game.Rules{}, err
	}
	return options.Rules()
}

func readOptions(form url.Values) (game.Options, error) {
	o := game.Options{Preset: form.Get("rules")}
	err := cmp.Or(
		readOption(form, "pegs", &o.Pegs, strconv.Atoi, "a whole number"),
		readOption(form, "colors", &o.Colors, strconv.Atoi, "a whole number"),
		readOption(form, "max_guesses", &o.MaxGuesses, strconv.Atoi, "a whole number"),
		readOption(form, "repeats", &o.Repeats, strconv.ParseBool, "true or false"),
		readOption(form, "positions", &o.Positions, strconv.ParseBool, "true or false"),
		readOption(form, "hard", &o.Hard, strconv.ParseBool, "true or false"))
	return o, err
}

func readOption[T any](form url.Values, name string, into **T, parse func(string) (T, error), wanted string) error {
	if form.Get(name) == "" {
		return nil
	}
	value, err := parse(form.Get(name))
	if err != nil {
		return game.InvalidRules.Because("The setting %s must be %s.", name, wanted)
	}
	*into = &value
	return nil
}

// rulesQuery is the shortest query that [visit.rules] reads as these rules.
func rulesQuery(rules game.Rules) url.Values {
	query, preset := rulesFields(rules), rulesFields(must(game.Preset(rules.Preset)))
	for name := range preset {
		if name != "rules" && query.Get(name) == preset.Get(name) {
			query.Del(name)
		}
	}
	return query
}

func rulesFields(r game.Rules) url.Values {
	fields := url.Values{}
	for name, value := range map[string]any{
		"rules": r.Preset, "pegs": r.Pegs, "colors": r.Colors, "max_guesses": r.MaxGuesses,
		"repeats": r.Repeats, "positions": r.Positions, "hard": r.Hard,
	} {
		fields.Set(name, fmt.Sprint(value))
	}
	return fields
}

// A picker is a form for choosing rules.
type picker struct {
	Rules   game.Rules // the rules in force
	Refusal error      // why the rules asked for are not
	Path    string     // of the page that it changes
	Keep    url.Values // the rest of that page's query
	asked   url.Values
}

// pickRules reads the rules that a page is asked for. If they are refused, the page goes on under classic ones.
func (v *visit) pickRules(path string, keep url.Values) picker {
	rules, err := v.rules()
	if err != nil {
		return picker{Rules: game.Classic(), Refusal: err, Path: path, Keep: keep, asked: v.r.Form}
	}
	return picker{Rules: rules, Path: path, Keep: keep}
}

// Fields carry the rules in force through another form.
func (p picker) Fields() url.Values { return rulesQuery(p.Rules) }

// Value is what a field of the form shows: what was asked for, if that was refused.
func (p picker) Value(name string) string {
	return cmp.Or(p.asked.Get(name), rulesFields(p.Rules).Get(name))
}

// Link leads to the same page under a preset.
func (p picker) Link(preset game.Rules) string {
	return p.Path + "?" + merge(rulesQuery(preset), p.Keep).Encode()
}

// Presets are the boards on offer.
func (picker) Presets() []game.Rules { return game.Presets() }

// A numberSetting is a number that a custom board can change.
type numberSetting struct {
	Name, Label string
	Min, Max    int
}

// Numbers are the numbers on offer.
func (picker) Numbers() []numberSetting {
	return []numberSetting{
		{"pegs", "Pegs", game.MinPegs, game.MaxPegs},
		{"colors", "Colours", game.MinColors, game.MaxColors},
		{"max_guesses", "Guesses", game.MinGuesses, game.MaxGuesses},
	}
}

// merge adds to a query, and returns it.
func merge(query, more url.Values) url.Values {
	for name, values := range more {
		query[name] = append(query[name], values...)
	}
	return query
}
