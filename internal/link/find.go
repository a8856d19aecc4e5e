package link

import (
	"regexp"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// Why a token is refused.
var (
	ErrCut     = play.InvalidRequest.Because("This link is cut short. Ask for it again, and copy all of it.")
	ErrDamaged = play.InvalidRequest.Because("This link is damaged. Ask for it again, and copy all of it.")
)

var (
	start = regexp.MustCompile(Path + `(?:CB)?|CB\d[a-z0-9]{4}`)
	// Mail breaks and quotes a long line, and chats put invisible characters in a long word.
	breaks = strings.NewReplacer("\n", "", "\r", "", " ", "", ">", "", "=", "", "\u200b", "", "\u00ad", "")
)

// Found is a token in a text.
type Found struct {
	Link
	Line int   // from 1
	Err  error // [ErrCut] or [ErrDamaged], in place of the link
}

// FindAll reads every token in a text, alone or in an address, in time linear in the text.
// It does not check that a puzzle has one answer, so compare a link with one from [Parse] before using it.
func FindAll(text string) (all []Found) {
	line, counted := 1, 0
	starts := append(start.FindAllStringIndex(text, -1), []int{len(text)})
	for i, at := range starts[:len(starts)-1] {
		line, counted = line+strings.Count(text[counted:at[0]], "\n"), at[0]
		l, err := read(strings.TrimPrefix(text[at[0]:starts[i+1][0]], Path))
		all = append(all, Found{l, line, err})
	}
	return all
}

// read takes the token at the start of a text.
func read(text string) (Link, error) {
	unbroken := len(text) - len(strings.TrimLeft(text, "CB0123456789abcdefghijklmnopqrstuvwxyz"))
	if unbroken < headWidth {
		return Link{}, ErrCut
	}
	length, _ := strconv.ParseInt(text[len(prefix):headWidth], base, 0)
	if joined := breaks.Replace(text); int(length) > headWidth+sumWidth && int(length) <= len(joined) {
		if l, ok := decode(joined[:length]); ok {
			return l, nil
		}
	}
	if strings.HasPrefix(text, prefix) && unbroken < int(length) {
		return Link{}, ErrCut
	}
	return Link{}, ErrDamaged
}

// Parse reads the first token in a text, such as an address with whatever a chat has added to it.
func Parse(text string) (Link, error) {
	at := start.FindStringIndex(text)
	if at != nil {
		text = strings.TrimPrefix(text[at[0]:], Path)
	}
	l, err := read(text)
	if err == nil && l.Level > 0 && !hasOneAnswer(l.State) {
		return Link{}, ErrDamaged
	}
	return l, err
}

func hasOneAnswer(puzzle game.State) bool {
	if len(deduce.Levels(puzzle.Rules)) == 0 {
		return false
	}
	position, err := solver.Start(puzzle.Rules)
	return err == nil && position.After(puzzle.Clues...).Count() == 1
}
