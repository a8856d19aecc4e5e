package web

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

// rules reads the board of a game that is to be saved, from a form or a query.
func (v *visit) rules() (game.Rules, error) {
	rules, err := parseRules(v.r.Form)
	if err == nil && rules.OwnSymbols() {
		return game.Rules{}, game.InvalidRules.Because("A saved game keeps to the symbols of a preset.")
	}
	return rules, err
}

// parseRules reads a board under the API's names. Symbols of its own take the place of the number of colours.
func parseRules(form url.Values) (game.Rules, error) {
	o := game.Options{Preset: form.Get("rules")}
	err := cmp.Or(
		parseOption(form, "pegs", &o.Pegs, strconv.Atoi, "a whole number"),
		parseOption(form, "colors", &o.Colors, strconv.Atoi, "a whole number"),
		parseOption(form, "max_guesses", &o.MaxGuesses, strconv.Atoi, "a whole number"),
		parseOption(form, "repeats", &o.Repeats, strconv.ParseBool, "true or false"),
		parseOption(form, "positions", &o.Positions, strconv.ParseBool, "true or false"),
		parseOption(form, "hard", &o.Hard, strconv.ParseBool, "true or false"))
	if err != nil {
		return game.Rules{}, err
	}
	if symbols := strings.TrimSpace(form.Get("symbols")); symbols != "" {
		o.Symbols, o.Colors = &symbols, nil
	}
	return o.Rules()
}

func parseOption[T any](form url.Values, name string, into **T, parse func(string) (T, error), wanted string) error {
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

// rulesQuery is the shortest query that [parseRules] reads as these rules.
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
	if r.OwnSymbols() {
		fields.Del("colors")
		fields.Set("symbols", r.Symbols())
	}
	return fields
}

// A picker is a form for choosing rules.
type picker struct {
	Rules   game.Rules // the rules in force
	Refusal error      // why the rules asked for are not
	Path    string     // of the page that it changes
	Keep    url.Values // the rest of that page's query
	Outside bool       // it describes a board from elsewhere, which may have its own symbols
	asked   url.Values
}

// pickRules reads the rules that a page is asked for. If they are refused, the page goes on under classic ones.
func (v *visit) pickRules(path string) picker {
	return picker{Path: path, asked: v.r.Form}.with(v.rules())
}

// pickOutsideRules is [visit.pickRules] for a board on which no game is saved.
func (v *visit) pickOutsideRules(path string, keep url.Values) picker {
	return picker{Path: path, Keep: keep, Outside: true, asked: v.r.Form}.with(parseRules(v.r.Form))
}

func (p picker) with(rules game.Rules, refusal error) picker {
	if refusal != nil {
		p.Rules, p.Refusal = game.Classic(), refusal
	} else {
		p.Rules, p.asked = rules, nil
	}
	return p
}

// Fields carry the rules in force through another form.
func (p picker) Fields() url.Values { return rulesQuery(p.Rules) }

// Value is what a field of the form shows: what was asked for, if that was refused.
func (p picker) Value(name string) string {
	shown := rulesFields(p.Rules)
	shown.Set("colors", strconv.Itoa(p.Rules.Colors))
	return cmp.Or(p.asked.Get(name), shown.Get(name))
}

// A boardTab is a board that one tap chooses.
type boardTab struct {
	Label string
	Link  string // empty for the board in force, so that a tap on it loses nothing
}

// lockRules are those of the three-digit lock of puzzle books.
func lockRules() game.Rules {
	lock := game.Bulls()
	lock.Pegs = 3
	return lock
}

// Title names the board in force.
func (p picker) Title() string {
	if p.Outside && p.Rules == lockRules() {
		return "Lock puzzle"
	}
	return words.Capital(p.Rules.Title())
}

// Tabs are the presets and, among outside boards, the lock.
func (p picker) Tabs() (tabs []boardTab) {
	boards := game.Presets()
	if p.Outside {
		boards = append(boards, lockRules())
	}
	for _, rules := range boards {
		tab := boardTab{Label: p.with(rules, nil).Title()}
		if rules != p.Rules || p.Refusal != nil {
			tab.Link = p.Path + "?" + merge(rulesQuery(rules), p.Keep).Encode()
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

// Presets are the boards on offer.
func (picker) Presets() []game.Rules { return game.Presets() }

// Settings are what the script fills the form with when a preset is chosen. Hard mode is left as it is.
func (picker) Settings(preset game.Rules) string {
	fields := rulesFields(preset)
	fields.Del("hard")
	return fields.Encode()
}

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
