package game

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
)

// A Code is a secret or a guess: one symbol for each peg, such as "RGIV".
type Code string

// Spaced sets the symbols apart for reading: "R G I V".
func (c Code) Spaced() string {
	return strings.Join(strings.Split(string(c), ""), " ")
}

// Colors counts the different symbols in the code.
func (c Code) Colors() int { return len(slices.Compact(slices.Sorted(slices.Values([]byte(c))))) }

// Codes is the number of codes on the board.
func (r Rules) Codes() int {
	count := 1
	for peg := range r.Pegs {
		count *= r.choices(peg)
	}
	return count
}

// choices is the number of symbols open to a peg once those before it are set.
func (r Rules) choices(peg int) int {
	if r.Repeats {
		return r.Colors
	}
	return r.Colors - peg
}

// CodeAt is the code at an index below [Rules.Codes], counting in the alphabet's order.
func (r Rules) CodeAt(index int) Code {
	open, code, span := []byte(r.Symbols()), make([]byte, r.Pegs), r.Codes()
	for peg := range code {
		span /= r.choices(peg)
		pick := index / span
		index %= span
		code[peg] = open[pick]
		if !r.Repeats {
			open = slices.Delete(open, pick, pick+1)
		}
	}
	return Code(code)
}

// RandomCode draws uniformly from all the board's codes.
func (r Rules) RandomCode(random io.Reader) (Code, error) {
	index, err := rand.Int(random, big.NewInt(int64(r.Codes())))
	if err != nil {
		return "", fmt.Errorf("drawing a secret: %w", err)
	}
	return r.CodeAt(int(index.Int64())), nil
}

// SeededCode derives a code from any text. The derivation is specified in
// docs/rules.md and must never change.
func (r Rules) SeededCode(seed string) Code {
	sum := sha256.Sum256(fmt.Appendf(nil, "codebreaker:%s:%d:%t:%s", r.Symbols(), r.Pegs, r.Repeats, seed))
	return r.CodeAt(int(binary.BigEndian.Uint64(sum[:]) % uint64(r.Codes())))
}
