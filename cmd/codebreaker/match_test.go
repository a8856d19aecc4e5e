//go:build unix

package main

import (
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/terminal/termtest"
)

func TestAMatchOnTheFullScreen(t *testing.T) {
	const enter = termtest.Enter
	d := newDesk(t)
	p := d.play("match")
	d.Shows("Sets first")
	d.Type("Quinn 007", enter, enter, "Ben", enter, termtest.Right, enter, termtest.Left, enter)
	d.Shows("Quinn 007, set a code", "Turn 1 of 2")
	d.Type("dd")
	d.Shows("?   ?")
	d.Lacks("D   D")
	d.Type("?")
	d.Shows("D   D")
	d.Type("c", enter)
	d.Shows("Hand over to Ben")
	d.Lacks("D   D")
	d.Type(enter, "aaa", enter, "0")
	p.Exits(0)

	p = d.play("")
	d.Shows("Lives: 8")
	d.Type(termtest.Tab, "w")
	d.Shows("Resuming the match", "A   A   A")
	d.Type("ddc", enter)
	d.Shows("Quinn 007 scores 2")
	d.Type(enter, "face", enter, enter, "!")
	d.Shows("Give up (Y/N)?")
	d.Type("y")
	d.Shows("Ben wins, 11 to 2!")
	d.Type("0")
	p.Exits(0)
	d.Restored()
}

func TestALineMatchKeepsTheCodeOffTheTerminal(t *testing.T) {
	d := newDesk(t)
	p := d.play("match --plain")
	for _, question := range []string{"first code", "Player 1 guess", "guesses first", "Player 2 guess", "How many turns"} {
		d.Shows(question)
		d.Raw()
		d.Type(termtest.Enter)
	}
	d.Shows("Player 1: Enter")
	d.Raw()
	d.Type("fade", termtest.Enter)
	d.Shows("Player 2: Enter")
	if strings.Contains(strings.ToLower(d.Output()), "fade") {
		t.Errorf("the code was shown:\n%s", d.Output())
	}
	d.Raw()
	d.Type("0", termtest.Enter)
	p.Exits(0)
}

func TestJoiningARoundFromTheMenu(t *testing.T) {
	d := newDesk(t)
	site, stop, err := startServer(t.TempDir(), d.env)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	run := func(args string) string {
		out, err := d.command("codebreaker", strings.Fields(args)...).Output()
		if err != nil {
			t.Fatalf("%s: %v", args, err)
		}
		return string(out)
	}
	run("login " + site)
	code := run("challenge face --names --server " + site)[len("Join code "):][:6]
	maker := d.env
	d.env = deskEnv(t)
	run("login " + site)

	p := d.play("--server " + site)
	d.Shows("Lives: 8")
	d.Type(termtest.Tab, "j", code, termtest.Enter)
	d.Shows("will see your name")
	d.Type("Quinn", termtest.Enter, "face", termtest.Enter)
	d.Shows("YOU WIN")
	d.Type("0")
	p.Exits(0)

	d.env = maker
	if results := run("challenge --server " + site + " --results " + code); !strings.Contains(results, "Quinn") {
		t.Errorf("the results are:\n%s", results)
	}
}
