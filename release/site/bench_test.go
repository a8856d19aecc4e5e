//go:build unix

package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A timedSite is the game open in a tab. The browser does all the timing, in milliseconds.
type timedSite struct {
	*tab
	address func(path, query string) string
}

// BenchmarkBesideTheProgram measures the site and "codebreaker web" by turns, in one Chromium. Each figure is the time of
// the site, that of the program, and their ratio. Run it with -benchtime 1x.
func BenchmarkBesideTheProgram(b *testing.B) {
	h := newHost(b)
	plain := timedSite{launchChromium(h, newHome(b)), func(path, query string) string { return h.folder + "?" + path + "&" + query }}
	plain.install(h.folder)
	served := timedSite{tab: chromiumTab(b, plain.chromium)}
	served.open(startProgram(b))
	home := strings.TrimSuffix(eval[string](served.tab, `location.href`), "/")
	served.address = func(path, query string) string { return home + path + "?" + query }

	report := func(b *testing.B, site, program float64) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(site, "site-ms")
		b.ReportMetric(program, "program-ms")
		b.ReportMetric(site/program, "times")
	}
	byTurns := func(name string, measure func(timedSite) []float64) {
		b.Run(name, func(b *testing.B) {
			var ours, theirs []float64
			for range 7 * b.N {
				ours, theirs = append(ours, measure(plain)...), append(theirs, measure(served)...)
			}
			report(b, median(ours), median(theirs))
		})
	}
	ordinaryGuesses := func(s timedSite) []float64 { return s.timeGuesses("/new", "#play-classic", "AABB", "CCDD", "EEFF") }
	byTurns("guess", ordinaryGuesses)
	b.Run("guess-on-slowest-rung-against-ordinary", func(b *testing.B) {
		var ordinary []float64
		var slowest float64
		for _, rung := range game.Rungs() {
			var times []float64
			for range 3 * b.N {
				ordinary = append(ordinary, ordinaryGuesses(plain)...)
				times = append(times, plain.timeRung(rung)...)
			}
			slowest = max(slowest, median(times))
		}
		report(b, slowest, median(ordinary))
	})
	byTurns("page", timedSite.timePage)
	byTurns("page-after-stop", func(s timedSite) []float64 {
		s.stopWorker()
		return s.timePage()
	})

	servedBulls := served.timeSlowestHint(game.Bulls())
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), game.Bulls(), game.Super()} {
		b.Run("slowest-hint-against-bulls/"+rules.Name(), func(b *testing.B) { report(b, plain.timeSlowestHint(rules), servedBulls) })
	}
}

// startProgram runs "codebreaker web" on a new store, and gives its link.
func startProgram(b *testing.B) string {
	folder := b.TempDir()
	must(output(exec.CommandContext(b.Context(), "go", "build", "-o", folder, "./cmd/codebreaker")))
	program := exec.CommandContext(b.Context(), filepath.Join(folder, "codebreaker"), "web", "--open=false", "--db", filepath.Join(folder, "games.db"))
	lines := bufio.NewScanner(must(program.StdoutPipe()))
	start(b, program)
	for lines.Scan() {
		if link, ok := strings.CutPrefix(lines.Text(), "Open "); ok {
			return link
		}
	}
	b.Fatal("it gave no link")
	return ""
}

// timeRung times the first three guesses of a try at a rung, and gives it up.
func (s timedSite) timeRung(rung game.Rung) []float64 {
	var codes []string
	for _, index := range []int{1, 22, 47} {
		codes = append(codes, string(rung.Rules.CodeAt(index)))
	}
	times := s.timeGuesses("/ladder", fmt.Sprint("#rung-", rung.Number), codes...)
	eval[bool](s.tab, `(document.querySelector("#give-up")?.click(), true)`)
	s.see("#outcome", "")
	return times
}

// timeGuesses times some guesses in the game that a page's button starts, each from its first key until its row is in the page.
func (s timedSite) timeGuesses(path, button string, codes ...string) (times []float64) {
	s.toFront()
	s.open(s.address(path, ""))
	s.click(button)
	for _, code := range codes {
		if s.see("#submit, #outcome", ""); eval[bool](s.tab, `page.document.querySelector("#outcome") !== null`) {
			break
		}
		times = append(times, eval[float64](s.tab, `new Promise(resolve => {
			const began = performance.now();
			`+typeGuess(code)+`;
			new MutationObserver(() => resolve(performance.now() - began)).observe(document.querySelector("main"), {childList: true});
		})`))
	}
	return times
}

// timePage times the page of a game, until its scripts have run.
func (s timedSite) timePage() []float64 {
	s.toFront()
	s.open(s.address("/games/1", ""))
	return []float64{eval[float64](s.tab, `performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd`)}
}

// timeSlowestHint asks the assistant about the first three positions of some seeded games of random guesses.
func (s timedSite) timeSlowestHint(rules game.Rules) (slowest float64) {
	s.toFront()
	s.open(s.address("/assistant", "rules="+rules.Name())) // so that no hint pays for the page's first use
	random := rand.NewChaCha8([32]byte{})
	for range 20 {
		secret, query := must(rules.RandomCode(random)), url.Values{"rules": {rules.Name()}}
		for range 3 {
			query.Add("clue", rules.FormatClue(game.New(rules, secret, must(rules.RandomCode(random))).Clues[0]))
			slowest = max(slowest, eval[float64](s.tab, script(`(async began => {
				const response = await fetch(%s);
				await response.text();
				return response.ok ? performance.now() - began : Promise.reject(response.status);
			})(performance.now())`, s.address("/assistant", query.Encode()))))
		}
	}
	return slowest
}

func median(times []float64) float64 {
	slices.Sort(times)
	return times[len(times)/2]
}
