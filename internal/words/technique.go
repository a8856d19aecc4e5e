package words

import (
	"context"
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A techniqueGuide teaches one technique. Its example is clues on a board, and a fact whose proof ends in that technique.
type techniqueGuide struct {
	title, idea string
	board       func() game.Rules // classic, if nil
	clues       string
	proves      deduce.Fact
}

func guideTo(technique deduce.Technique) techniqueGuide {
	no := func(symbol string) deduce.Fact { return deduce.Fact{Symbol: symbol} }
	some := func(symbol string) deduce.Fact { return deduce.Fact{Symbol: symbol, Least: 1, Most: 4} }
	in := func(place int, symbols string) deduce.Fact { return deduce.Fact{Place: place - 1, Symbols: symbols} }
	return map[deduce.Technique]techniqueGuide{
		deduce.NoMatch: {
			title: "Nothing matches",
			idea:  "A guess with no exact and no near is good news. Cross out all its colours.",
			clues: "AABB=0,0", proves: no("A"),
		},
		deduce.Shown: {
			title: "Read the places",
			idea:  "Some boards show which pegs are exact. The pegs that are not shown tell you something too: they are wrong for their places.",
			board: game.Rainbow, clues: "ROYG=R___,1", proves: in(2, "RYGBIV"),
		},
		deduce.NoExact: {
			title: "No exact",
			idea:  "If a guess gets no exact, every one of its pegs is wrong for its place.",
			clues: "ABCD=0,2", proves: in(1, "BCDEF"),
		},
		deduce.MustBeIn: {
			title: "The rest must be in",
			idea: "Add a guess's exacts and nears: that many of its pegs are in the code. Cross out the ones that cannot be. " +
				"If just enough are left, they all are.",
			clues: "AABB=0,0 ABCD=1,1", proves: some("C"),
		},
		deduce.AllFound: {
			title: "All accounted for",
			idea:  "If the colours that you know explain all of a guess's exacts and nears, its other pegs are not in the code.",
			clues: "AAAA=1,0 ABCD=0,1", proves: no("B"),
		},
		deduce.Count: {
			title: "Count one colour",
			idea:  "A guess that repeats a colour tells you how many of it the code can have. Ask how much of the answer the other pegs could explain.",
			clues: "AABC=1,2", proves: some("A"),
		},
		deduce.MustBeExact: {
			title: "The rest must be exact",
			idea:  "Cross out the pegs of a guess that cannot be exact. If just enough are left, they all are.",
			clues: "AABB=0,0 ABCD=2,0", proves: in(3, "C"),
		},
		deduce.ExactFound: {
			title: "Exacts accounted for",
			idea:  "If the places that you know explain all of a guess's exacts, its other pegs are wrong for their places.",
			clues: "AAAA=0,0 AAAB=1,0 CDEB=1,2", proves: in(1, "ABDEF"),
		},
		deduce.OnlyPlace: {
			title: "Only one place left",
			idea:  "A colour that is in the code has to go somewhere. Rule out the other places and you have it.",
			clues: "ABCD=0,4 BADC=0,4 CDAB=0,4", proves: in(4, "A"),
		},
		deduce.OnlyColor: {
			title: "Only one colour left",
			idea:  "Every place holds something. Rule out the other colours and you have it, even a colour that you never tried.",
			clues: "ABCD=0,0 EFFF=0,2", proves: in(1, "F"),
		},
		deduce.NoPlace: {
			title: "No place left",
			idea:  "A colour that is wrong for every open place is not in the code.",
			clues: "AABB=0,1 CCAA=0,2", proves: no("A"),
		},
		deduce.FullCode: {
			title: "Fill the code",
			idea: "The code has just so many pegs. Once you know them all, there is no room for more. " +
				"If you have ruled out nearly everything, what is left must fill it.",
			clues: "AAAA=2,0 BBBB=2,0", proves: no("C"),
		},
		deduce.NoNear: {
			title: "No near",
			idea:  "If a guess gets no near, none of its pegs is merely in the wrong place. A peg of it is exact, or it does not count at all.",
			clues: "AABB=0,1 ABCE=1,0", proves: no("A"),
		},
		deduce.NearFound: {
			title: "Nears accounted for",
			idea:  "Once you know which pegs earned a guess's nears, each of its other pegs is exact or does not count at all.",
			clues: "AAAA=1,0 ABEE=0,2 ABCD=1,1", proves: no("B"),
		},
		deduce.SparePeg: {
			title: "A peg to spare",
			idea: "A peg that is not exact turns near if the code has its colour somewhere else. " +
				"So if it gets no near, the code has that colour nowhere else.",
			clues: "AABB=1,0", proves: in(3, "BCDEF"),
		},
		deduce.Leftovers: {
			title: "What a guess missed",
			idea:  "A guess also tells you how many of the code's pegs it did not find. Ask what those can be.",
			clues: "EEEE=1,0 ABCD=1,2", proves: no("F"),
		},
		deduce.CompareColors: {
			title: "Compare the colours",
			idea:  "When two guesses share most of their colours, any change in exacts plus nears comes from the colours that changed.",
			clues: "ABCD=1,2 ABCE=1,1", proves: some("D"),
		},
		deduce.ComparePlaces: {
			title: "Compare the places",
			idea:  "When two guesses are the same in most places, any change in exacts comes from the places that changed.",
			clues: "ABCD=2,1 ABCA=1,2", proves: in(4, "D"),
		},
		deduce.AddColors: {
			title: "Add up the colours",
			idea:  "Two guesses with different colours find different pegs of the code. Add them up, and see how many pegs are left to find.",
			clues: "AABB=1,1 CCDD=1,1", proves: no("E"),
		},
		deduce.AddPlaces: {
			title: "Add up the exacts",
			idea:  "Two different pegs cannot both be exact in one place. If two guesses' exacts need every place, each place belongs to one of them.",
			clues: "ABCD=2,1 BCDA=2,1", proves: in(1, "AB"),
		},
		deduce.Cases: {
			title: "List the cases",
			idea:  "When only a few codes are left, write them down. Cross out each one that would have given some guess another answer.",
			clues: "ABAE=0,3 BAEB=2,2", proves: in(1, "E"),
		},
		deduce.Suppose: {
			title: "Suppose, and see what breaks",
			idea:  "When you are stuck, pretend that you know one thing and follow it through. If a clue breaks, the opposite is true.",
			clues: "ABCA=1,0 DBEA=2,0", proves: in(3, "ABDEF"),
		},
		deduce.Search: {
			title: "Try every code",
			idea:  "Now and then there is no short reason. The coach then says so, and tells you what trying every code shows.",
		},
	}[technique]
}

// TechniqueTitle names a technique: "Only one place left".
func TechniqueTitle(technique deduce.Technique) string { return guideTo(technique).title }

// TechniqueIdea explains a technique in a sentence or two.
func TechniqueIdea(technique deduce.Technique) string { return guideTo(technique).idea }

// TechniqueGroup heads the techniques that puzzles use from one level on.
func TechniqueGroup(level int) string {
	return map[int]string{1: "First steps", 2: "A closer look", 3: "Two guesses at once", 4: "When you are stuck"}[level]
}

// A TechniqueExample is some clues, and reasoning about them whose last step shows a technique.
type TechniqueExample struct {
	Rules game.Rules
	Clues []game.Clue
	Steps []deduce.Step
}

// ExampleOf works out a technique's example. That of [deduce.Search] has no clues and no steps.
func ExampleOf(ctx context.Context, technique deduce.Technique) (TechniqueExample, error) {
	guide, example := guideTo(technique), TechniqueExample{Rules: game.Classic()}
	if guide.clues == "" {
		return example, nil
	}
	if guide.board != nil {
		example.Rules = guide.board()
	}
	var err error
	example.Clues, err = example.Rules.ParseRows(strings.Fields(guide.clues))
	if err != nil {
		return TechniqueExample{}, fmt.Errorf("reading the example of %s: %w", technique, err)
	}
	example.Steps, err = deduce.Prove(ctx, example.Rules, example.Clues, guide.proves)
	return example, err
}
