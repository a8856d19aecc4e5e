package play_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
)

func TestAChallengeLinkIsReadAsChatsPassItOn(t *testing.T) {
	const id = "kq7m3xdpo5xxe3de"
	for _, site := range []string{"https://example.org", "http://192.168.1.5:8080", "http://[::1]:8080"} {
		for _, around := range [][2]string{
			{"", ""}, {"", "/"}, {"", "."}, {"", "?utm_source=chat&x=/c/y"}, {"", "#top"}, {"(", ")."}, {"<", ">"}, {"[", "]"},
			{`"`, `",`}, {"“", "”"}, {"\ufeff ", "\r\n"}, {"（", "）。"}, {"*", "/?a=b*"},
		} {
			link := around[0] + site + play.ChallengePath + id + around[1]
			if gotSite, gotID := play.ParseChallengeLink(link); gotSite != site || gotID != id {
				t.Errorf("%q was read as %q and %q", link, gotSite, gotID)
			}
		}
	}
}

func TestAJoinCodeIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"KQ7M3X": "kq7m3x", "kq7 m3x": "kq7m3x", "KQ7-M3X.": "kq7m3x", "ＫＱ７Ｍ３Ｘ": "kq7m3x", "КQ7M3X": "", "": "", "../": "",
	} {
		if site, id := play.ParseChallengeLink(typed); site != "" || id != want {
			t.Errorf("%q was read as %q and %q, want %q", typed, site, id, want)
		}
	}
}

func TestALinkUsesAnAddressThatOthersCanReach(t *testing.T) {
	c := play.Challenge{ID: "abc", Site: "http://192.168.1.5:8080"}
	for site, want := range map[string]string{
		"https://example.org": "https://example.org", "http://127.0.0.1:8080": c.Site, "http://LOCALHOST": c.Site,
		"http://[::1]:8080": c.Site, "http://0.0.0.0:8080": c.Site,
	} {
		if got := c.Link(site); got != want+"/c/abc" {
			t.Errorf("the link at %s is %s", site, got)
		}
	}
}
