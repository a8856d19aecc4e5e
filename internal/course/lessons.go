package course

import "codebreaker.example/codebreaker.git/internal/coach"

// Positions are written on the classic board, and played with their colours and places shuffled. Braces mark pegs in a sentence.
var lessons = []Lesson{
	{
		ID: "answers", Title: "Read an answer",
		Idea: "Your job is to find a hidden code. Each guess earns a gold dot for every exact peg (right colour, right place), " +
			"and a white ring for every near one (right colour, wrong place).",
		Takeaway: "An answer says how many pegs are exact and how many are near, but never which.",
		Exercises: []Exercise{
			score("Score this guess. How many of its pegs are exact (right place), and how many are near (wrong place)?",
				"ABCD AEBF", "ABCD ACDE", "ABCD ABDE"),
			score("Score this one. Count the exact pegs first, then the near ones.",
				"ABCD BAEF", "ABCD BCAE", "ABCD ABDC", "ABCD ACDB", "ABCD ABEF"),
			score("A colour can repeat. Each peg of the code scores with only one peg of the guess, and exact comes first.",
				"ABCD AAEB", "ABCD BEBF", "ABCD AACE", "ABCD CCAA"),
			score("Now the code has a repeat too. Pair the pegs up one to one, exact first.",
				"AABC ADAA", "AABB ABAC", "AABC BBAA", "ABBC BBBA"),
		},
	},
	{
		ID: "small-code", Title: "Break a small code", Check: true,
		Idea: "Now the code stays hidden until you find it. It has 3 pegs in 4 colours, which may repeat. " +
			"Each answer rules out some codes. Keep guessing one that is left, and you will win.",
		Takeaway:  "Every answer rules out codes. Guess one that is still left.",
		Exercises: []Exercise{smallCode(true), smallCode(false)},
	},
	{
		ID: "colours", Title: "Cross out and count", Habits: []coach.Habit{coach.RuledOutColor},
		Idea: "Think about colours before places. Add a guess's exacts and nears: that many of its pegs are in the code. " +
			"If that makes 0, cross out all its colours. If it makes 4, cross out all the others.",
		Takeaway: "Exact plus near is how many of a guess's pegs are in the code.",
		Exercises: []Exercise{
			oneOf(
				crossOut("AABB=0,0", "None of the guess's pegs is in the code, so {A} and {B} are out."),
				crossOut("AABC=0,0", "None of the guess's pegs is in the code, so {A}, {B} and {C} are out."),
			),
			oneOf(
				crossOut("ABCD=1,3", "1 exact and 3 near make 4. Those are all the code's pegs, so there is no room for {E} or {F}."),
				crossOut("AABC=2,2", "2 exact and 2 near make 4. Those are all the code's pegs, so there is no room for {D}, {E} or {F}."),
			),
			oneOf(
				count("BBCC=0,0 AAAB=1,1",
					"Guess 1 rules out {B}. Both pegs that guess 2 found must then be {A}, so the code has two. A third would have been found too."),
				count("BBCC=0,0 AABC=0,1",
					"Guess 1 rules out {B} and {C}. The peg that guess 2 found must be {A}, so the code has one. A second would have been found too."),
				count("BCCD=0,0 AAAD=1,0",
					"Guess 1 rules out {D}. The peg that guess 2 found must be {A}, so the code has one. A second would have been found too."),
			),
			oneOf(
				crossOut("AAAA=1,0 ABBC=0,1", "Guess 1 shows that the code has one {A}. That is the one peg that guess 2 found, so {B} and {C} are out."),
				crossOut("AAAA=2,0 AABC=1,1", "Guess 1 shows that {A} is in the code twice. "+
					"Those are the two pegs that guess 2 found, so {B} and {C} are out."),
			),
		},
	},
	{
		ID: "fit", Title: "Does it fit?",
		Idea: "A guess with its answer is a clue. To test a code, pretend that it is the hidden one, and score each guess against it. " +
			"If every answer matches, it fits. Only a code that fits can win.",
		Takeaway:  "Before you play a guess, pretend that it is the code, and check each clue.",
		Exercises: []Exercise{fits(1), fits(1), fits(2), fits(3)},
	},
	{
		ID: "build", Title: "Build a guess that fits", Habits: []coach.Habit{coach.IgnoredClue, coach.DroppedPeg}, Check: true,
		Idea: "Make your next guess out of the last one. Keep a peg in its place for each exact. Move a peg for each near. " +
			"Fill up with new colours or repeats, but none that is crossed out.",
		Takeaway: "Keep for each exact, move for each near, then fill up. If another clue gets too much, choose other pegs. " +
			"Guesses that fit win most games within five.",
		Exercises: []Exercise{
			guided("ABCD=1,1", "ABCD=1,2", "ABCD=2,1"),
			build(1),
			guided("ABCD=1,1 AEBF=0,2", "ABCD=0,2 BAEF=1,1", "AABC=1,1 ADEB=1,0"),
			build(2),
			build(3),
		},
	},
	{
		ID: "openings", Title: "Open well, mix colours", Habits: []coach.Habit{coach.FewColors, coach.NoInformation, coach.UnevenSplit},
		Idea: "A guess sorts the codes into groups, one for each answer that it could get. You are left with one group, " +
			"so many small ones are best. Mixing colours makes them small.",
		Takeaway: "Open with three colours, one of them twice. After that, keep mixing the colours that are still possible.",
		Exercises: []Exercise{
			compare(situation{ask: "Which is the better first guess?"}, "AABC", "AAAA",
				"{AAAA} asks about only one colour, and often leaves 625 of the 1,296 codes. {AABC} asks about three at once."),
			goodGuess(situation{ask: "Make a first guess of your own. Any good one is right."}, "AABC",
				"That mixes colours, so every answer rules out most codes. Best of all is three colours with one twice, like {AABC}.",
				"One colour alone can leave nearly half of the codes. Mix them, like {AABC}."),
			oneOf(
				compare(situation{clues: "AABC=0,0", ask: "Which is the better second guess?"}, "DDEF", "ABDE",
					"{A} and {B} are out, so {ABDE} wastes two pegs. Every peg of {DDEF} asks something new."),
				compare(situation{clues: "AABB=0,0", ask: "Which is the better second guess?"}, "CCDE", "AACC",
					"{A} is out, so {AACC} wastes two pegs. Every peg of {CCDE} asks something new."),
			),
			oneOf(
				compare(situation{clues: "AABC=0,0", ask: "Both of these fit. Which is better?"}, "DDEF", "DDDD",
					"{DDDD} only counts one colour. {DDEF} asks about three colours and their places."),
				compare(situation{clues: "AABB=1,0", ask: "Both of these fit. Which is better?"}, "ACDE", "ACCC",
					"{ACCC} tries only one new colour. {ACDE} tries three."),
			),
		},
	},
	{
		ID: "tests", Title: "Test, or try to win?", Habits: []coach.Habit{coach.LateProbe, coach.SkippedProbe},
		Idea: "A test is a guess that does not fit. It cannot win at once, but its answer can tell similar codes apart. " +
			"With only two codes or one guess left, try to win.",
		Takeaway: "Test when three or more codes are much alike and you have a guess to spare. Otherwise play one that fits.",
		Exercises: []Exercise{
			compare(situation{threeAlike, 2, "Three codes fit, and you have 2 guesses left. Which do you play?"}, "DDDE", "ABCD",
				"{DDDE} cannot be the code, but each code gives it a different answer, so your last guess is sure. "+
					"If {ABCD} misses, two codes are still left."),
			oneOf(
				compare(situation{clues: "BADC=3,0 BABC=2,1", ask: "Two codes fit. Which do you play?"}, "BADB", "AAEE",
					"With two codes left, try one. It may win now, and a miss tells you as much as any test."),
				compare(situation{threeAlike, 1, "Three codes fit, and this is your last guess. Which do you play?"}, "ABCD", "DDDE",
					"A test cannot win, and no guess is left to use what it tells you. {ABCD} has 1 chance in 3."),
			),
			oneOf(
				compare(situation{clues: "ABCA=3,0 ABCB=3,0", ask: "Four codes fit, and they are much alike. Which guess finishes sooner, on average?"},
					"DDDE", "ABCD",
					"A miss with {ABCD} rules out only itself. {DDDE} cannot be the code, but leaves at most two codes."),
				compare(situation{clues: "DFDB=0,3 CBFD=1,3", ask: "Three codes fit, and they are not much alike. Which guess finishes sooner, on average?"},
					"BDFC", "BBFF",
					"These codes differ in many places. {BDFC} tells them apart as well as a test can, and it may win too."),
			),
			goodGuess(situation{threeAlike, 2, "You have 2 guesses left. Make a test that gets a different answer from each code. " +
				"Use the colours in which they differ."}, "DDDE",
				"Each code gives your test a different answer, so your last guess is sure to win.",
				"The codes differ in one place, which is {D}, {E} or {F}. Put one of those there, another somewhere else, and leave the third out."),
		},
	},
	{
		ID: "games", Title: "Win three real games", Games: 3,
		Idea: "Win three games in which every guess fits the clues, or is a test that the coach rates as good. " +
			"Use no hint and no check. A long game is fine.",
		Takeaway: "You can build a guess that fits, by yourself. That one habit wins most games in five.",
	},
}

// threeAlike leaves ABCD, ABCE and ABCF.
const threeAlike = "ABCA=3,0 ABCB=3,0 ABCC=3,0"
