// Package solver finds perfect play where that is within reach, and good play where it is not.
//
// A [Position] holds the codes that fit some clues. [Position.Best] and [Position.Compare] find and judge guesses for
// the coach. A [Run] plays a whole [Strategy] against every secret. docs/solver.md gives the method.
//
// # Terms
//
//   - A candidate is a code that fits every clue so far, and a set is a list of candidates.
//   - An answer is the feedback to a guess, numbered from 0. An answer byte is the same answer as the kernel computes it.
//   - A guess divides a set into parts, one for each answer that some candidate gives.
//   - A set's cost is the number of guesses that perfect play takes over all its codes, plus a large
//     amount for each code that is not found within the guesses left.
//   - A bound is a lower bound on a cost. It is exact once some way to play meets it.
//   - A limit is the cost at which a search may stop, because it can no longer change the caller's choice.
//   - A relabelling renames places and colours, and changes no cost. Sets that are
//     relabellings of each other share a canonical form, and a key is a hash of a set.
//   - A class is the guesses that a set's colour symmetry makes equally good.
//   - A block is 64 guesses that the kernel scores at once, each in its own lane.
//   - A guess's rating is twice its number of parts, plus 1 if it is a candidate. Its rank orders it by its bound.
//   - Work is a count of steps that stands in for time, so that a budget ends alike on every machine.
//
// # Files, from the top down
//
//	position.go       the candidates that some clues leave
//	best.go           the best guess, and how another compares
//	query.go          one search or estimate for those: canonical, budgeted and cached
//	cache.go          the bounded cache that all callers share
//	book.go, book/    the opening book; bookwriter_test.go writes it, with beam_test.go
//	strategy.go       the named strategies
//	run.go, tree.go   one strategy against every secret
//
//	greedy.go         choosing a guess by its parts' sizes alone
//	estimate.go       estimating costs where a search would take too long
//	ties.go           the guesses that meet an exact cost, and ties
//	search.go         branch and bound, in numbered steps
//	splitpoint.go     its loop over one set's guesses
//	ranking.go        which guesses it tries, and in what order
//	cost.go, memo.go  costs and bounds, and the table that remembers them
//	searcher.go       a search's state and budget
//	pause.go          the hook through which a search lets other work run
//	workerpool.go     sharing a search among processors
//
//	colorsymmetry.go  colours that can be swapped
//	canonical.go      canonical forms, and places that can be swapped
//	relabelling.go    renaming places and colours, and hashing sets
//	kernel*           scoring many pairs of codes; asm/ writes the assembly
//	guesstable.go     the kernel's layout of guesses
//	partition.go      dividing a set into parts
//	board.go          packed codes, and scoring one pair
package solver
