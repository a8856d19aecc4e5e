package web

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
)

// An editor is a row that the player fills: with the palette, or in a text field where there is no script.
type editor struct {
	Rules   game.Rules
	Label   string
	Entry   string // as it was typed, when it was refused
	Refusal error
}

// Cites is the earlier guess that the refusal rests on, if there is one.
func (e editor) Cites() *game.Citation {
	if refusal, ok := game.Refused(e.Refusal); ok {
		return refusal.Cites
	}
	return nil
}

// Parser is the address at which the script has pasted text parsed.
func (e editor) Parser() string { return "/symbols?" + rulesQuery(e.Rules).Encode() }

// parseSymbols parses pasted text for the script, so that codes have one parser.
func (v *visit) parseSymbols() error {
	rules, err := parseRules(v.r.Form)
	if err != nil {
		return err
	}
	symbols, err := rules.ParseSymbols(v.field("text"))
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = fmt.Fprint(v.w, symbols) // it fails only when the browser has left
	return nil
}
