package web_test

import (
	"compress/gzip"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestEveryLinkWorksAndNoneMakesAPlayer(t *testing.T) {
	v := newSite(t).visitor()
	seen := map[string]bool{"/": true}
	for queue := []string{"/"}; len(queue) > 0; queue = queue[1:] {
		p := v.get(queue[0]).want(http.StatusOK)
		equal(t, "the cookie set by "+p.address, p.header.Get("Set-Cookie"), "")
		for _, link := range p.all(`<(?:a|link|img|script) [^>]*(?:href|src)="([^"#]+)`) {
			if !strings.HasPrefix(link, "/") || strings.HasPrefix(link, "//") {
				t.Errorf("%s leads off the site, to %s", p.address, link)
			} else if slow := strings.HasPrefix(link, "/assistant?") || strings.HasPrefix(link, "/source/internal/"); !seen[link] && (!slow || !testing.Short()) {
				seen[link], queue = true, append(queue, link)
			}
		}
	}
	for _, address := range []string{"/about", "/geeks/api", "/source/cmd/codebreaker/main.go"} {
		equal(t, "a link to "+address, seen[address], true)
	}
}

func TestTheWelcomePagesPuzzleHasOneAnswer(t *testing.T) {
	v := newSite(t).visitor()
	p := v.get("/").want(http.StatusOK, "1 exact and 2 near", `aria-label="A, B, C, D"`, `aria-label="A, C, D, F"`)
	var clues []game.Clue
	for _, row := range p.all(`(?s)<li class="row played">(.*?)</li>`) {
		words := strings.Fields(page{html: row}.text()) // Guess 1 AABB 1 exact, 0 near
		clues = append(clues, must(game.Classic().ParseRow(words[2]+"="+words[3]+","+words[5])))
	}
	advice := must(coach.Solve(t.Context(), game.Classic(), clues))
	equal(t, "codes that fit", advice.Candidates, 1)
	for i := range clues {
		if must(coach.Solve(t.Context(), game.Classic(), slices.Delete(slices.Clone(clues), i, i+1))).Candidates == 1 {
			t.Errorf("clue %d can be spared", i+1)
		}
	}
	puzzle := v.post("/welcome-puzzle", "")
	v.post(puzzle.address, "code="+string(advice.Next)).want(http.StatusOK, "Solved!")
}

func TestTheHomePageResumesTheGameLastPlayed(t *testing.T) {
	v := newSite(t).player()
	played := v.startGame(v.key(), practice(game.Classic(), "ABCD"), "AABB")
	v.startGame(v.key(), play.Setup{Rules: game.Super()})
	v.get("/").want(http.StatusOK, `id="resume" href="`+played+`"`)
}

func TestTheSiteCanBeAddedToAHomeScreen(t *testing.T) {
	v := newSite(t).visitor()
	address := v.get("/").all(`rel="manifest" href="([^"]+)"`)[0]
	var manifest struct {
		Name  string
		Icons []struct{ Src, Type string }
	}
	if err := json.Unmarshal([]byte(v.get(address).html), &manifest); err != nil || manifest.Name != "Codebreaker" || len(manifest.Icons) == 0 {
		t.Fatalf("the manifest is %+v: %v", manifest, err)
	}
	for _, icon := range manifest.Icons {
		equal(t, icon.Src, v.get(path.Join(path.Dir(address), icon.Src)).want(http.StatusOK).header.Get("Content-Type"), icon.Type)
	}
}

// listing is the text of a page's first pre element.
func (p page) listing() string {
	afterLineNumbers := regexp.MustCompile(`(?s)<pre[^>]*>(?:<span aria-hidden.*?</span>)?(.*?)</pre>`)
	return html.UnescapeString(tags.ReplaceAllString(afterLineNumbers.FindStringSubmatch(p.html)[1], ""))
}

func TestTheSourceIsShownAsItIs(t *testing.T) {
	v := newSite(t).visitor()
	for _, name := range []string{"geeks_source.go", "templates/layout.html", "static/js/main.js"} {
		equal(t, name, v.get("/source/internal/web/"+name).want(http.StatusOK, "v1.2.3").listing(), string(must(os.ReadFile(name))))
	}
	for _, name := range []string{"nothing.go", "internal/web/static/font/display.woff2", "..%2Fgo.mod"} {
		v.get("/source/"+name).want(http.StatusNotFound, "no such text file")
	}
}

func TestTheCurlExamplesRun(t *testing.T) {
	for _, program := range []string{"sh", "curl", "jq"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(program, "is not installed")
		}
	}
	shell := exec.CommandContext(t.Context(), "sh", "-ec", newSite(t).visitor().get("/geeks").listing())
	shell.Env = append(os.Environ(), "no_proxy=*")
	if out, err := shell.Output(); err != nil || !strings.Contains(string(out), `"code":"AABB"`) {
		t.Errorf("the example gave %v: %s", err, out)
	}
}

func TestAssetsAreCompressedAndKeptOnlyUnderTheirOwnVersion(t *testing.T) {
	v := newSite(t).visitor()
	address := v.get("/").all(`rel="stylesheet" href="([^"]+)"`)[0]
	v.header.Set("Accept-Encoding", "br, gzip;q=0")
	plain := v.get(address).want(http.StatusOK, ".peg")
	equal(t, "caching", plain.header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	equal(t, "the caching of another version", v.get("/static/old/css/site.css").want(http.StatusOK).header.Get("Cache-Control"), "private, no-store")

	v.header.Set("Accept-Encoding", "br, gzip;q=0.5")
	unpacked := must(io.ReadAll(must(gzip.NewReader(strings.NewReader(v.get(address).html)))))
	equal(t, "the stylesheet is the same", string(unpacked) == plain.html, true)
}
