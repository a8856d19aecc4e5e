package deduce

import "slices"

// A Technique is a named way to reason. Its value is its name in the API.
type Technique string

// The techniques. A peg of a guess is "in the code" if it earned an exact or a near.
const (
	NoMatch     Technique = "no-match"      // a guess with no exact and no near has none of the code's colours
	Shown       Technique = "shown"         // the board shows which pegs are exact
	NoExact     Technique = "no-exact"      // a guess with no exact has no peg in its place
	MustBeIn    Technique = "must-be-in"    // a guess needs every peg that can still be in the code
	AllFound    Technique = "all-found"     // known colours make up all that a guess has in the code
	Count       Technique = "count"         // a guess bounds the number of pegs of one colour
	MustBeExact Technique = "must-be-exact" // a guess needs every peg that can still be exact
	ExactFound  Technique = "exact-found"   // known places make up all of a guess's exacts
	OnlyPlace   Technique = "only-place"    // a colour of the code has just enough places left
	OnlyColor   Technique = "only-colour"   // a place has one colour left
	NoPlace     Technique = "no-place"      // a colour has no place left
	FullCode    Technique = "full-code"     // the colours that are known, or those that are left, just fill the code

	NoNear    Technique = "no-near"    // in a guess with no near, a colour is exact or absent
	NearFound Technique = "near-found" // the same, once known colours make up all the nears
	SparePeg  Technique = "spare-peg"  // a peg that is neither exact nor near keeps its colour out of other places
	Leftovers Technique = "leftovers"  // the pegs of the code that a guess did not find

	CompareColors Technique = "compare-colours" // the colours in which two guesses differ explain their totals
	ComparePlaces Technique = "compare-places"  // the places in which two guesses differ explain their exacts
	AddColors     Technique = "add-colours"     // the pegs of the code that neither of two guesses found
	AddPlaces     Technique = "add-places"      // two guesses need every place for their exacts

	Cases   Technique = "cases"   // few codes are left, and each is tried
	Suppose Technique = "suppose" // an assumption leads to a contradiction
	Search  Technique = "search"  // no reason but that every other code fails
)

// techniquesByLevel lists the techniques that each level of puzzle adds, easiest first.
var techniquesByLevel = [][]Technique{
	{NoMatch, Shown, NoExact, MustBeIn, AllFound, Count, MustBeExact, ExactFound, OnlyPlace, OnlyColor},
	{NoPlace, FullCode, NoNear, NearFound, SparePeg, Leftovers},
	{CompareColors, ComparePlaces, AddColors, AddPlaces},
	{Cases, Suppose},
}

// Techniques lists the techniques, easiest first.
func Techniques() []Technique { return append(slices.Concat(techniquesByLevel...), Search) }

// Level is the lowest level of puzzle that uses the technique, and 0 for [Search], which none does.
func (t Technique) Level() int {
	return 1 + slices.IndexFunc(techniquesByLevel, func(level []Technique) bool { return slices.Contains(level, t) })
}
