//go:build unix

package main

import (
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/link"
)

// TestAClassOfThreeHandsIn has the pupils share a device, whose copy of the game is not the teacher's.
func TestAClassOfThreeHandsIn(t *testing.T) {
	h := newHost(t)
	b := launchChromium(h, newHome(t))
	b.install(h.folder)
	for _, page := range []string{"?/round", "?/join"} {
		b.open(h.folder + page)
		b.see("h1", "For teachers")
	}
	b.click("#get-link")
	b.see("#link", h.folder)
	wall, address := eval[string](b, `page.location.href`), eval[string](b, `page.link.textContent`)
	class := must(link.Parse(address))
	miss := "AAAA"
	if class.Secret == "AAAA" {
		miss = "BBBB"
	}

	b.install(h.nested)
	var replies []string
	for _, name := range []string{"Zoë", "Sam 2", "Ben"} {
		b.open(strings.Replace(address, h.folder, h.nested, 1))
		b.see("#name", "")
		eval[any](b, script(`page.document.getElementById("name").value = %s`, name))
		b.click("#play")
		if name != "Ben" {
			b.guess(miss)
		}
		b.guess(string(class.Secret))
		b.see("#share-text", link.Path)
		replies = append(replies, `"`+eval[string](b, `page.document.getElementById("share-text").textContent`)+`"`)
	}

	b.open(wall)
	b.see("#link", address)
	eval[any](b, script(`page.replies.value = %s`, strings.Join(append(replies, replies[0]), "\r\n")))
	b.click("#show-results")
	b.see("#read", "Read 3 replies, and left out 1.")
	b.see("#left-out", "repeated")
	b.see("#standings", "3 played, and 3 broke the code.")
	b.see("#players tbody tr:first-child", "Ben")
	b.see("#habit", "of 3 games")
	if csv := eval[string](b, `page.atob(page.csv.href.split(",")[1])`); !strings.Contains(csv, "\r\n2,Sam 2,won,false,2,") {
		t.Errorf("the CSV is %q", csv)
	}
}
