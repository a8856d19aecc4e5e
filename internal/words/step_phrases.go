package words

import (
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// This file has the noun phrases of the coach's sentences. Pegs are in braces, as in a [game.Text], and amounts are
// spelled out, so that none is taken for a digit of the code.

func peg(symbol string) string { return "{" + symbol + "}" }

func symbolsOf(pegs string) []string { return strings.Split(pegs, "") }

// without takes from some pegs one for each of the others.
func without(pegs, others string) string {
	for _, other := range symbolsOf(others) {
		pegs = strings.Replace(pegs, other, "", 1)
	}
	return pegs
}

// agree picks the words that go with one thing or with several.
func agree(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// spelled spells a number up to twice the most pegs.
func spelled(n int) string {
	return strings.Fields("no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen")[n]
}

// several counts a noun: "one peg", "two {A}s".
func several(n int, noun string) string { return spelled(n) + " " + noun + agree(n, "", "s") }

// ordinal goes before the peg of a colour that comes after so many: "", "second ".
func ordinal(after int) string {
	return [game.MaxPegs]string{"", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth "}[after]
}

// article goes before a symbol as it is read aloud: "an ", "a ".
func article(symbol string) string {
	if strings.ContainsAny(symbol, "AEFHILMNORSX8") {
		return "an "
	}
	return "a "
}

// eachColor names each colour among some pegs, with how many of it there are.
func eachColor(pegs, conjunction string, name func(n int, symbol string) string) string {
	var names []string
	for i, symbol := range symbolsOf(pegs) {
		if strings.Index(pegs, symbol) == i {
			names = append(names, name(strings.Count(pegs, symbol), symbol))
		}
	}
	return List(names, conjunction)
}

// listPegs names pegs that are at hand: "{A} and two {B}s".
func listPegs(pegs, conjunction string) string {
	return eachColor(pegs, conjunction, func(n int, symbol string) string { return agree(n, peg(symbol), several(n, peg(symbol))) })
}

// somePegs names pegs that come on top of some others: "an {A} and two more {B}s".
func somePegs(pegs, others string) string {
	return eachColor(pegs, "and", func(n int, symbol string) string {
		if strings.Contains(others, symbol) {
			return agree(n, "another "+peg(symbol), several(n, "more "+peg(symbol)))
		}
		return agree(n, article(symbol)+peg(symbol), several(n, peg(symbol)))
	})
}

// listCodes names codes: "{ABCD} or {ABDC}".
func listCodes(codes []game.Code, conjunction string) string {
	names := make([]string, len(codes))
	for i, code := range codes {
		names[i] = peg(string(code))
	}
	return List(names, conjunction)
}

// guessNumbers names rows, which count from 0: "guess 2", "guesses 1 and 3".
func guessNumbers(rows []int) string {
	return agree(len(rows), "guess ", "guesses ") + List(fromOne(rows), "and")
}

// placeNumbers names places, which count from 0: "place 2", "places 1 and 3".
func placeNumbers(places []int) string {
	return agree(len(places), "place ", "places ") + List(fromOne(places), "and")
}

// anyPlace names places as a choice: "place 1 or 3".
func anyPlace(places []int) string { return "place " + List(fromOne(places), "or") }

func fromOne(indexes []int) (numbers []string) {
	for _, index := range indexes {
		numbers = append(numbers, strconv.Itoa(index+1))
	}
	return numbers
}

func placesAre(places []int) string { return placeNumbers(places) + agree(len(places), " is", " are") }

// answerPhrase is an answer as it is spoken: "one exact and two near".
func answerPhrase(answer game.Feedback) string {
	switch {
	case answer.Exact > 0 && answer.Near == 0:
		return spelled(answer.Exact) + " exact"
	case answer.Exact == 0 && answer.Near > 0:
		return spelled(answer.Near) + " near"
	default:
		return spelled(answer.Exact) + " exact and " + spelled(answer.Near) + " near"
	}
}

// leadPhrase compares two amounts: "one more", "two fewer", or the words given for a tie.
func leadPhrase(lead int, tie string) string {
	switch {
	case lead < 0:
		return spelled(-lead) + " fewer"
	case lead > 0:
		return spelled(lead) + " more"
	default:
		return tie
	}
}
