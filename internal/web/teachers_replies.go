package web

import (
	"cmp"
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
)

// MaxPaste is the most bytes in a paste of replies.
const MaxPaste = 1 << 20

// maxLinks bounds the games that one paste has the coach grade.
const maxLinks = 1000

func findLinks(paste string) ([]link.Found, error) {
	if len(paste)-strings.Count(paste, "\r\n") > MaxPaste { // a form adds the CRs
		return nil, play.InvalidRequest.Because("That text is over the limit of 1 MiB. Paste just the part that has the replies.")
	}
	found := link.FindAll(paste)
	if len(found) > maxLinks {
		return nil, play.InvalidRequest.Because("That text has %d links, and the limit is %d. Paste one class at a time.", len(found), maxLinks)
	}
	return found, nil
}

// commonestGame gives the token of the link that most replies answer.
func commonestGame(found []link.Found) (token string) {
	counts := map[string]int{}
	for _, f := range found {
		if f.Err != nil || !f.Reply {
			continue
		}
		class := link.Link{Game: f.Game, Level: f.Level, ID: f.ID}.Token()
		counts[class]++
		if counts[class] > counts[token] {
			token = class
		}
	}
	return token
}

// A leftOut is a link in a paste that is in no results.
type leftOut struct {
	Line     int
	Who, Why string // a name, or else the start of the line
}

// sortReplies tells the tries at a class's link from the rest.
func sortReplies(found []link.Found, class link.Link, lines []string) (tries []link.Try, rest []leftOut) {
	seen := map[string]bool{}
	for _, f := range found {
		var try link.Try
		if f.Err == nil && f.Reply {
			try = f.Tries[len(f.Tries)-1]
		}
		left := leftOut{Line: f.Line, Who: cmp.Or(try.Name, play.Printable(fmt.Sprintf("%.30s…", lines[f.Line-1])))}
		switch {
		case f.Err != nil:
			left.Why = "damaged or cut short"
		case !f.Reply:
			left.Why = "a link to play, not a reply"
		case !f.Answers(class):
			left.Why = "for another game"
		case seen[f.Token()]:
			left.Why = "repeated"
		default:
			try.Name, seen[f.Token()] = cmp.Or(try.Name, "(no name)"), true
			tries = append(tries, try)
			continue
		}
		rest = append(rest, left)
	}
	return tries, rest
}
