package deduce

import (
	"codebreaker.example/codebreaker.git/internal/deduce/why"
	"codebreaker.example/codebreaker.git/internal/game"
)

// maxCases is the most codes that a step lists.
const maxCases = 4

// listCases gives the moves that try the codes left against one row or two.
func listCases(rows []*row) []*move {
	l := moveList{rows: rows}
	l.eachRow(move{rule: tryCases, effort: listing}, func(*row) bool { return true })
	l.eachPair(move{rule: tryCases, effort: listing + 1}, inOrder)
	return l.moves
}

// tryCases lists the few codes that are left, and keeps what is true of those that fit the move's rows.
func tryCases(k *knowledge, m *move, d *draft) {
	var (
		cases why.Cases
		kept  [game.MaxPegs]set
	)
	for _, code := range k.fewCodes() {
		c := why.Case{Code: code}
		for _, r := range m.rows {
			if answer := k.rules.Feedback(code, r.clue.Guess); !c.Broken && answer != r.clue.Feedback {
				c.Broken, c.Row, c.Answer = true, r.index, answer
			}
		}
		for place := range k.places.all() {
			if !c.Broken {
				kept[place] |= single(k.color(code[place]))
			}
		}
		cases = append(cases, c)
	}
	for place := range (k.places &^ k.settled).all() {
		if kept[place] != 0 && (kept[place] != k.possible(place) || kept[place].size() == 1) {
			d.add(k.oneOf(place, kept[place]))
		}
	}
	d.Technique, d.Why = Cases, cases
}

// fewCodes lists the codes that agree with what is known, or none if there are more than [maxCases].
func (k *knowledge) fewCodes() (codes []game.Code) {
	var (
		code   [game.MaxPegs]byte
		copies counts
		fill   func(place, owed int)
	)
	// owed counts the pegs that are known to be in the code, and are not yet in its first places.
	fill = func(place, owed int) {
		if owed > k.pegs-place || len(codes) > maxCases {
			return
		}
		if place == k.pegs {
			codes = append(codes, game.Code(code[:place]))
			return
		}
		for color := range k.possible(place).all() {
			code[place] = k.symbols[color]
			copies[color]++
			if copies[color] <= k.least[color] {
				fill(place+1, owed-1)
			} else if copies[color] <= k.most[color] {
				fill(place+1, owed)
			}
			copies[color]--
		}
	}
	known, _ := k.bounds(new(k.otherPegs(nil)))
	fill(0, known)
	if len(codes) > maxCases {
		return nil
	}
	return codes
}
