package link

import (
	"fmt"
	"hash/crc32"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A token is the prefix, its own length, a number that holds the fields, and a checksum. All but the prefix is in
// lower-case base 36, so a prefix is never found inside a token. Tokens are stored data: a new format needs a new prefix.
const (
	prefix      = "CB1"
	base        = 36
	lengthWidth = 2
	sumWidth    = 7
	headWidth   = len(prefix) + lengthWidth
)

// How many values a field has room for.
const (
	smallRadix = 16
	countRadix = 32
	byteRadix  = 256
)

var presets = []string{"classic", "rainbow", "super", "bulls"}

// Token writes the link as letters and digits.
func (l Link) Token() string {
	w := writer{place: big.NewInt(1), symbols: l.Rules.Symbols()}
	r := l.Rules
	w.put(smallRadix, slices.Index(presets, r.Preset), r.Pegs, r.Colors, l.Level, len(l.Tries))
	w.put(countRadix, r.MaxGuesses)
	w.flags(r.Repeats, r.Positions, r.Hard, l.Class, l.Reply)
	w.code(l.Secret)
	w.guesses(l.Clues)
	for _, try := range l.Tries {
		w.guesses(try.Clues[len(l.Clues):])
		w.flags(try.Hinted)
		w.put(byteRadix, len(try.Name))
		for _, b := range []byte(try.Name) {
			w.put(byteRadix, int(b))
		}
	}
	w.put(IDs, l.ID)
	return seal(w.number.Text(base))
}

// seal makes a token of its number.
func seal(number string) string {
	text := fmt.Sprintf("%s%0*s%s", prefix, lengthWidth, strconv.FormatInt(int64(headWidth+len(number)+sumWidth), base), number)
	return fmt.Sprintf("%s%0*s", text, sumWidth, strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), base))
}

// decode undoes [Link.Token]. It reports false unless the games keep their rules.
func decode(token string) (l Link, ok bool) {
	var r reader
	if _, ok := r.number.SetString(token[headWidth:len(token)-sumWidth], base); !ok {
		return l, false
	}
	preset, pegs, colors, level, tries := r.take(smallRadix), r.take(smallRadix), r.take(smallRadix), r.take(smallRadix), r.take(smallRadix)
	if preset >= len(presets) || level > deduce.MaxLevel || tries > 2 {
		return l, false
	}
	rules, err := game.Options{
		Preset: presets[preset], Pegs: &pegs, Colors: &colors, MaxGuesses: new(r.take(countRadix)),
		Repeats: new(r.flag()), Positions: new(r.flag()), Hard: new(r.flag()),
	}.Rules()
	if err != nil {
		return l, false
	}
	l = Link{Level: level, Class: r.flag(), Reply: r.flag()}
	secret, err := rules.ParseCode(r.code(rules))
	if err != nil {
		return l, false
	}
	l.Game = r.replay(game.New(rules, secret))
	for range tries {
		try := Try{State: r.replay(l.Game).State, Hinted: r.flag()}
		try.GaveUp = !try.Over()
		name := make([]byte, r.take(byteRadix))
		for i := range name {
			name[i] = byte(r.take(byteRadix))
		}
		try.Name, _ = play.ParseName(string(name))
		l.Tries = append(l.Tries, try)
	}
	l.ID = r.take(IDs)
	sound := level == 0 && len(l.Clues) == 0 || level > 0 && l.GuessesLeft() == 1 && !l.Over() && !rules.Hard
	// Writing it again checks the sum, and whatever was dropped in reading: a refused guess, or part of a name.
	return l, sound && (tries > 0 || !l.Reply) && l.Token() == token
}

// A writer packs fields into a number, as digits of mixed radix, the lowest first.
type writer struct {
	number  big.Int
	place   *big.Int
	symbols string
}

func (w *writer) put(radix int, values ...int) {
	for _, value := range values {
		w.number.Add(&w.number, new(big.Int).Mul(w.place, big.NewInt(int64(value))))
		w.place.Mul(w.place, big.NewInt(int64(radix)))
	}
}

func (w *writer) flags(flags ...bool) {
	for _, set := range flags {
		w.put(2, slices.Index([]bool{false, true}, set))
	}
}

func (w *writer) code(code game.Code) {
	for _, symbol := range code {
		w.put(len(w.symbols), strings.IndexRune(w.symbols, symbol))
	}
}

func (w *writer) guesses(clues []game.Clue) {
	w.put(countRadix, len(clues))
	for _, clue := range clues {
		w.code(clue.Guess)
	}
}

// A reader takes fields out of a [writer]'s number.
type reader struct{ number big.Int }

func (r *reader) take(radix int) int {
	_, digit := r.number.DivMod(&r.number, big.NewInt(int64(radix)), new(big.Int))
	return int(digit.Int64())
}

func (r *reader) flag() bool { return r.take(2) == 1 }

func (r *reader) code(rules game.Rules) string {
	code := make([]byte, rules.Pegs)
	for i := range code {
		code[i] = rules.Symbols()[r.take(rules.Colors)]
	}
	return string(code)
}

// replay makes a list of guesses, without any that the game refuses.
func (r *reader) replay(g game.Game) game.Game {
	for range r.take(countRadix) {
		g, _ = g.Guess(r.code(g.Rules))
	}
	return g
}
