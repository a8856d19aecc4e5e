package play

import (
	"net/netip"
	"net/url"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Where a site serves the pages that other front ends link to.
const (
	LearnPath       = "/learn"
	DailyPath       = "/daily"
	DailyPuzzlePath = "/daily/puzzle"
	LadderPath      = "/ladder"
	ChallengePath   = "/c/" // followed by the id
	JoinPath        = "/join"
)

// Path is that of the game's page.
func (g Game) Path() string { return "/games/" + g.ID }

// Path is that of the challenge's page.
func (c Challenge) Path() string { return ChallengePath + c.ID }

// Link is where others can take up a challenge, or empty where there is no site.
func (c Challenge) Link(site string) string {
	if c.Site != "" && !Reachable(site) {
		site = c.Site
	}
	return Game{Kind: game.Challenge, ChallengeID: c.ID}.Link(site)
}

// Reachable reports whether a link, or a site's address, can work on another device.
func Reachable(link string) bool {
	address, err := url.Parse(link)
	return err == nil && address.Host != "" && !IsThisMachine(address.Hostname())
}

// IsThisMachine reports whether a host leads back to whichever machine uses it, and so is useless in a link.
func IsThisMachine(host string) bool {
	address, _ := netip.ParseAddr(host) // a name gives the zero address, which is neither
	return strings.EqualFold(host, "localhost") || address.IsLoopback() || address.IsUnspecified()
}

// Link is where others can play a game like this one, or empty where there is no site.
func (g Game) Link(site string) string {
	switch {
	case site == "":
		return ""
	case g.Kind.KeepsStreak():
		return site + DailyPath
	case g.Kind == game.DailyPuzzle:
		return site + DailyPuzzlePath
	case g.Kind.OnLadder():
		return site + LadderPath
	case g.ChallengeID != "":
		return site + ChallengePath + g.ChallengeID
	default:
		return site + "/"
	}
}

// TrimLink undoes what chats and sentences do to a link. It drops a query, a fragment, and the spaces,
// brackets, quotes, slashes and full stops around it: "(https://example.org/daily/?utm_source=x)." is
// "https://example.org/daily". A path keeps its first slash.
func TrimLink(text string) string {
	text = norm.NFKC.String(text)
	if end := strings.IndexAny(text, "?#"); end >= 0 {
		text = text[:end]
	}
	link := strings.TrimRightFunc(text, isDecoration)
	link = strings.TrimLeftFunc(link, func(c rune) bool { return c != '/' && c != '-' && isDecoration(c) })
	if strings.Count(link, "[") > strings.Count(link, "]") {
		return link + "]" // it closed an IPv6 host
	}
	return link
}

// ParseID reads a challenge's id or join code, alone or at the end of a link.
// Case, spaces and punctuation do not matter. The result has only a to z and digits, and is empty for other text.
func ParseID(text string) string {
	link := TrimLink(text)
	id := strings.ToLower(game.Fold(link[strings.LastIndex(link, "/")+1:]))
	if strings.ContainsFunc(id, func(c rune) bool { return (c < 'a' || c > 'z') && (c < '0' || c > '9') }) {
		return ""
	}
	return id
}

// ParseChallengeLink reads a challenge's id, join code or link. The site is empty unless it is a link.
func ParseChallengeLink(text string) (site, id string) {
	if before, _, isLink := strings.Cut(TrimLink(text), ChallengePath); isLink {
		site = before
	}
	return site, ParseID(text)
}

func isDecoration(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsNumber(c) }

// DefaultAddress is where a server listens unless it is told otherwise.
const DefaultAddress = "127.0.0.1:8080"
