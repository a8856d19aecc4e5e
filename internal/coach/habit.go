package coach

import (
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A Habit is a way of going wrong that a player can learn to avoid. Its text is stable: stores and the API hold it.
type Habit string

// The habits. A probe is a guess that cannot be the code, played for what its answer tells.
const (
	FewColors     Habit = "few-colours"      // too few colours at once
	NoInformation Habit = "no-information"   // every candidate would give the same answer
	RuledOutColor Habit = "ruled-out-colour" // a colour that no candidate has
	DroppedPeg    Habit = "dropped-peg"      // it lacks a peg that every candidate has
	IgnoredClue   Habit = "ignored-clue"     // it goes against a clue, and gains nothing by that
	LateProbe     Habit = "late-probe"       // a probe when it was time to go for the win
	SkippedProbe  Habit = "skipped-probe"    // going for the win when a probe was better
	UnevenSplit   Habit = "uneven-split"     // none of those: it just left too many candidates together
)

// Habits lists the habits, the plainest first.
func Habits() []Habit {
	return []Habit{FewColors, NoInformation, RuledOutColor, DroppedPeg, IgnoredClue, LateProbe, SkippedProbe, UnevenSplit}
}

// BreaksClues reports whether the habit is to overlook what the clues show.
func (h Habit) BreaksClues() bool { return h == RuledOutColor || h == DroppedPeg || h == IgnoredClue }

// Evidence is what a poor guess overlooked. Which fields are set depends on its habit.
type Evidence struct {
	Fact  deduce.Fact // of RuledOutColor, DroppedPeg and at times NoInformation: what the guess went against
	Rows  []int       // from 0: the rows that prove Fact
	Found string      // of FewColors: the colours known to be in the code that the guess left out
}

// findHabit names the plainest thing that was wrong with a poor guess. It blames nothing that the best guess does too.
func findHabit(seen knowledge, m Move, lives int) (Habit, Evidence) {
	fits, bestFits := m.Split.MayWin(), m.BestSplit.MayWin()
	colors, bestColors := m.Guess.Colors(), m.Best.Colors()
	absent, present := seen.facts()
	absence, usedAbsent := brokenFact(absent, m)
	presence, dropped := brokenFact(present, m)
	uninformative := m.Before > 1 && len(m.Split) == 1
	switch {
	case !fits && lives == 1:
		return LateProbe, Evidence{}
	case m.Before > 2 && colors == 1 && bestColors > 1:
		return FewColors, Evidence{Found: leftOut(present, m)}
	case uninformative && usedAbsent:
		return NoInformation, Evidence{Fact: absence, Rows: seen.rowsProving(absence)}
	case uninformative:
		return NoInformation, Evidence{}
	case usedAbsent:
		return RuledOutColor, Evidence{Fact: absence, Rows: seen.rowsProving(absence)}
	case !fits && bestFits && m.Before > 1 && m.Split.Largest() <= m.BestSplit.Largest() && m.Before <= MaxListed:
		return LateProbe, Evidence{}
	case dropped:
		return DroppedPeg, Evidence{Fact: presence, Rows: seen.rowsProving(presence)}
	case !fits && bestFits:
		return IgnoredClue, Evidence{}
	case fits && !bestFits:
		return SkippedProbe, Evidence{}
	case colors < bestColors && 2*colors <= seen.rules.Pegs:
		return FewColors, Evidence{Found: leftOut(present, m)}
	default:
		return UnevenSplit, Evidence{}
	}
}

// brokenFact finds a fact that a move's guess goes against, provided that the best guess goes against none of them.
func brokenFact(facts []deduce.Fact, m Move) (fact deduce.Fact, found bool) {
	brokenBy := func(code game.Code) int {
		return slices.IndexFunc(facts, func(f deduce.Fact) bool { return !f.Holds(code) })
	}
	i := brokenBy(m.Guess)
	if i < 0 || brokenBy(m.Best) >= 0 {
		return deduce.Fact{}, false
	}
	return facts[i], true
}

// leftOut gives the colours that are known to be in the code, but that a move's guess lacks.
func leftOut(present []deduce.Fact, m Move) (colors string) {
	for _, f := range present {
		if !f.OfPlace() && !strings.Contains(string(m.Guess), f.Symbol) {
			colors += f.Symbol
		}
	}
	return colors
}
