package words

import (
	"cmp"
	"context"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A TechniqueGuide teaches one technique. Its example is clues on a board, and a fact whose proof ends in that technique.
type TechniqueGuide struct {
	Title, Idea string
	board       game.Rules // classic, if zero
	clues       string
	proves      deduce.Fact
}

// GuideTo gives the guide to a technique.
func GuideTo(technique deduce.Technique) TechniqueGuide {
	no := func(symbol string) deduce.Fact { return deduce.Fact{Symbol: symbol} }
	some := func(symbol string) deduce.Fact { return deduce.Fact{Symbol: symbol, Least: 1, Most: 4} }
	in := func(place int, symbols string) deduce.Fact { return deduce.Fact{Place: place - 1, Symbols: symbols} }
	return map[deduce.Technique]TechniqueGuide{
		deduce.NoMatch: {
			Title: "Nothing matches",
			Idea:  "A guess with no exact and no near is good news. Cross out all its colours.",
			clues: "AABB=0,0", proves: no("A"),
		},
		deduce.Shown: {
			Title: "Read the places",
			Idea:  "Some boards show which pegs are exact. The pegs that are not shown tell you something too: they are wrong for their places.",
			board: game.Rainbow(), clues: "ROYG=R___,1", proves: in(2, "RYGBIV"),
		},
		deduce.NoExact: {
			Title: "No exact",
			Idea:  "If a guess gets no exact, every one of its pegs is wrong for its place.",
			clues: "ABCD=0,2", proves: in(1, "BCDEF"),
		},
		deduce.MustBeIn: {
			Title: "The rest must be in",
			Idea: "Add a guess's exacts and nears: that many of its pegs are in the code. Cross out the ones that cannot be. " +
				"If just enough are left, they all are.",
			clues: "AABB=0,0 ABCD=1,1", proves: some("C"),
		},
		deduce.AllFound: {
			Title: "All accounted for",
			Idea:  "If the colours that you know explain all of a guess's exacts and nears, its other pegs are not in the code.",
			clues: "AAAA=1,0 ABCD=0,1", proves: no("B"),
		},
		deduce.Count: {
			Title: "Count one colour",
			Idea:  "A guess that repeats a colour tells you how many of it the code can have. Ask how much of the answer the other pegs could explain.",
			clues: "AABC=1,2", proves: some("A"),
		},
		deduce.MustBeExact: {
			Title: "The rest must be exact",
			Idea:  "Cross out the pegs of a guess that cannot be exact. If just enough are left, they all are.",
			clues: "AABB=0,0 ABCD=2,0", proves: in(3, "C"),
		},
		deduce.ExactFound: {
			Title: "Exacts accounted for",
			Idea:  "If the places that you know explain all of a guess's exacts, its other pegs are wrong for their places.",
			clues: "AAAA=0,0 AAAB=1,0 CDEB=1,2", proves: in(1, "ABDEF"),
		},
		deduce.OnlyPlace: {
			Title: "Only one place left",
			Idea:  "A colour that is in the code has to go somewhere. Rule out the other places and you have it.",
			clues: "ABCD=0,4 BADC=0,4 CDAB=0,4", proves: in(4, "A"),
		},
		deduce.OnlyColor: {
			Title: "Only one colour left",
			Idea:  "Every place holds something. Rule out the other colours and you have it, even a colour that you never tried.",
			clues: "ABCD=0,0 EFFF=0,2", proves: in(1, "F"),
		},
		deduce.NoPlace: {
			Title: "No place left",
			Idea:  "A colour that is wrong for every open place is not in the code.",
			clues: "AABB=0,1 CCAA=0,2", proves: no("A"),
		},
		deduce.FullCode: {
			Title: "Fill the code",
			Idea: "The code has just so many pegs. Once you know them all, there is no room for more. " +
				"If you have ruled out nearly everything, what is left must fill it.",
			clues: "AAAA=2,0 BBBB=2,0", proves: no("C"),
		},
		deduce.NoNear: {
			Title: "No near",
			Idea:  "If a guess gets no near, none of its pegs is merely in the wrong place. A peg of it is exact, or it does not count at all.",
			clues: "AABB=0,1 ABCE=1,0", proves: no("A"),
		},
		deduce.NearFound: {
			Title: "Nears accounted for",
			Idea:  "Once you know which pegs earned a guess's nears, each of its other pegs is exact or does not count at all.",
			clues: "AAAA=1,0 ABEE=0,2 ABCD=1,1", proves: no("B"),
		},
		deduce.SparePeg: {
			Title: "A peg to spare",
			Idea: "A peg that is not exact turns near if the code has its colour somewhere else. " +
				"So if it gets no near, the code has that colour nowhere else.",
			clues: "AABB=1,0", proves: in(3, "BCDEF"),
		},
		deduce.Leftovers: {
			Title: "What a guess missed",
			Idea:  "A guess also tells you how many of the code's pegs it did not find. Ask what those can be.",
			clues: "EEEE=1,0 ABCD=1,2", proves: no("F"),
		},
		deduce.CompareColors: {
			Title: "Compare the colours",
			Idea:  "When two guesses share most of their colours, any change in exacts plus nears comes from the colours that changed.",
			clues: "ABCD=1,2 ABCE=1,1", proves: some("D"),
		},
		deduce.ComparePlaces: {
			Title: "Compare the places",
			Idea:  "When two guesses are the same in most places, any change in exacts comes from the places that changed.",
			clues: "ABCD=2,1 ABCA=1,2", proves: in(4, "D"),
		},
		deduce.AddColors: {
			Title: "Add up the colours",
			Idea:  "Two guesses with different colours find different pegs of the code. Add them up, and see how many pegs are left to find.",
			clues: "AABB=1,1 CCDD=1,1", proves: no("E"),
		},
		deduce.AddPlaces: {
			Title: "Add up the exacts",
			Idea:  "Two different pegs cannot both be exact in one place. If two guesses' exacts need every place, each place belongs to one of them.",
			clues: "ABCD=2,1 BCDA=2,1", proves: in(1, "AB"),
		},
		deduce.Cases: {
			Title: "List the cases",
			Idea:  "When only a few codes are left, write them down. Cross out each one that would have given some guess another answer.",
			clues: "ABAE=0,3 BAEB=2,2", proves: in(1, "E"),
		},
		deduce.Suppose: {
			Title: "Suppose, and see what breaks",
			Idea:  "When you are stuck, pretend that you know one thing and follow it through. If a clue breaks, the opposite is true.",
			clues: "ABCA=1,0 DBEA=2,0", proves: in(3, "ABDEF"),
		},
		deduce.Search: {
			Title: "Try every code",
			Idea:  "Now and then there is no short reason. The coach then says so, and tells you what trying every code shows.",
		},
	}[technique]
}

// TechniqueGroup heads the techniques that puzzles use from one level on.
func TechniqueGroup(level int) string {
	return map[int]string{1: "First steps", 2: "A closer look", 3: "Two guesses at once", 4: "When you are stuck"}[level]
}

// Example gives some clues, and reasoning about them whose last step shows the technique. That of [deduce.Search] is empty.
func (g TechniqueGuide) Example(ctx context.Context) (game.State, []play.Step, error) {
	rules := cmp.Or(g.board, game.Classic())
	clues, err := rules.ParseRows(strings.Fields(g.clues))
	if len(clues) == 0 {
		return game.State{Rules: rules}, nil, err
	}
	steps, err := deduce.Prove(ctx, rules, clues, g.proves)
	return game.State{Rules: rules, Clues: clues}, Steps(rules, clues, steps), err
}
