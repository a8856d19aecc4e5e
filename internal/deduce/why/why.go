// Package why holds the arguments that a step of reasoning can make, one type for each. An argument has only what
// its sentence needs besides the step's rows and facts. Package deduce finds them, and package words says them.
//
// Places count from 0. Pegs are spelled by their symbols, equal ones side by side: "AAB".
// A guess has "found" those of its pegs that earned an exact or a near.
package why

import "codebreaker.example/codebreaker.git/internal/game"

// What one guess says outright.
type (
	// NoMatch is one or two guesses that found nothing.
	NoMatch struct{}
	// NoExact is one or two guesses with no exact.
	NoExact struct{}
	// ShownExact is the places that the board shows as exact.
	ShownExact struct{}
	// ShownWrong is places that the board does not show as exact.
	ShownWrong struct{ Places []int }
	// OneColor is a guess of one colour, whose answer counts it.
	OneColor struct{}
	// Rearranged is a guess that found every peg.
	Rearranged struct{}
)

// The pegs that one guess found.
type (
	// FoundKnown is one or two guesses whose answers are each made up by pegs that are known to be in the code.
	FoundKnown struct{ Known string }
	// FoundNeeded is a guess whose answer needs all its pegs that are able to be in the code.
	FoundNeeded struct{ Able string }
	// CopiesNeeded is a guess that repeats Symbol, and whose other pegs that are able to be in the code fall short of its answer.
	CopiesNeeded struct{ Symbol, Others string }
	// CopiesLimited is a guess that would have found too many if the code had Copies as well as the known pegs.
	CopiesLimited struct{ Copies, Known string }
)

// The exacts of one guess.
type (
	// ExactsKnown is a guess whose exacts are made up by settled places.
	ExactsKnown struct{ Places []int }
	// ExactsNeeded is a guess that needs all its places but those in which it is known to be wrong.
	ExactsNeeded struct{ Wrong []int }
)

// A guess that has no near left over. Nears is the pegs that are known to have earned those that it got.
type (
	// NotExactEither is pegs of the guess that cannot be exact.
	NotExactEither struct{ Nears, Pegs string }
	// InCodeNotNear is pegs of the guess that are known to be in the code.
	InCodeNotNear struct{ Nears, Pegs string }
	// SpareNotNear is colours of which the guess has more pegs than it has exacts.
	SpareNotNear struct{ Nears, Symbols string }
)

// What follows with no guess.
type (
	// OnlyPlaces is pegs of one colour that have just enough places left.
	OnlyPlaces struct {
		Pegs   string
		Places []int
	}
	// NoPlace is a colour that has no place left but these.
	NoPlace struct{ Places []int }
	// OnlyColor is places that have one colour left.
	OnlyColor struct{}
)

// The pegs of the code that none, one or two guesses missed. Both is the pegs that each of two guesses found.
type (
	// MissedKnown is known pegs that make up all that was missed.
	MissedKnown struct{ Both, Known string }
	// MissedNeeded is missed pegs that can only be the Others and, if it is given, any number of Symbol.
	MissedNeeded struct{ Both, Symbol, Others string }
	// Overlap is two guesses that found too much for the code, with the known pegs that both missed, unless both found Shared.
	Overlap struct{ Shared, Known string }
)

// Two guesses side by side. First and Second speak only of the pegs or places in which they differ.
type (
	// SwapNeeded is a first guess that needs all of First, given that the second is known to have found Second.
	SwapNeeded struct{ First, Second string }
	// SwapKnown is a first guess that found just First, so that the second found just Second.
	SwapKnown struct{ First, Second string }
	// ChangeNeeded is a first guess that needs to be right in all of First, given that the second is known to be in Second.
	ChangeNeeded struct{ First, Second []int }
	// ChangeKnown is a first guess that is right in just First, so that the second is right in just Second.
	ChangeKnown struct{ First, Second []int }
	// ChangeNeither is guesses with equal exacts that have only one place left to differ in.
	ChangeNeither struct{ Place int }
	// ExactsAdded is guesses whose exacts need every place that can give one to either of them, or to both.
	ExactsAdded struct{ Either, Both []int }
)

// Cases is the few codes that the earlier steps leave, each with the clue that it breaks, if it breaks one.
type Cases []Case

// A Case is one of the codes that are left.
type Case struct {
	Code   game.Code
	Broken bool
	Row    int           // of the clue that it breaks
	Answer game.Feedback // that the row's guess would get
}

// The clashes that end a supposition.
type (
	// TooManyFound is known pegs that would give a guess more than its answer.
	TooManyFound struct{ Known string }
	// TooFewFound is a guess whose pegs that are able to be in the code fall short of its answer.
	TooFewFound struct{ Able string }
	// TooManyExact is settled places in which a guess would be exact against its answer.
	TooManyExact struct{ Places []int }
	// TooFewExact is the places in which a guess is known to be wrong, against its answer.
	TooFewExact struct{ Wrong []int }
	// TooManyNear is pegs that would earn a guess more nears than it got.
	TooManyNear struct{ Nears string }
	// TooManyPegs is known pegs that none, one or two guesses missed, for which the code has no room.
	TooManyPegs struct{ Both, Known string }
	// TooFewPegs is all that none, one or two guesses can have missed, which does not fill the code.
	TooFewPegs struct{ Both, Able string }
	// TooManyCopies is a colour that is settled in more places than the code has pegs of it.
	TooManyCopies struct {
		Symbol string
		Most   int
	}
	// NoRoom is pegs of one colour that have too few places left.
	NoRoom struct{ Pegs string }
	// NoColor is a place that has no colour left.
	NoColor struct{ Place int }
)
