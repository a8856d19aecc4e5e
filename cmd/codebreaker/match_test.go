//go:build unix

package main

import (
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/terminal/termtest"
)

func TestAMatchOnTheFullScreen(t *testing.T) {
	const enter = termtest.Enter
	c := newConsole(t)
	p := c.play("match")
	c.Shows("Sets first")
	c.Type("Quinn 007", enter, enter, "Ben", enter, termtest.Right, enter, termtest.Left, enter)
	c.Shows("Quinn 007, set a code", "Turn 1 of 2")
	c.Type("dd")
	c.Shows("?   ?")
	c.Lacks("D   D")
	c.Type("?")
	c.Shows("D   D")
	c.Type("c", enter)
	c.Shows("Hand over to Ben")
	c.Lacks("D   D")
	c.Type(enter, "aaa", enter, "0")
	p.Exits(0)

	p = c.play("")
	c.Shows("Lives: 8")
	c.Type(termtest.Tab, "w")
	c.Shows("Resuming the match", "A   A   A")
	c.Type(termtest.Tab, "n")
	c.Shows("A new match replaces it")
	c.Type(termtest.Esc)
	c.Shows("Ben, break the code")
	c.Type(termtest.Tab)
	c.Shows("Play on", "Main menu")
	c.Type(termtest.Tab, "ddc", enter)
	c.Shows("Ben cracked it in 2!", "Quinn 007 scores 2")
	c.Type(enter, "face", enter, enter, "!")
	c.Shows("Give up (Y/N)?")
	c.Type("y")
	c.Shows("Ben wins, 11 to 2!")
	c.Type("0")
	p.Exits(0)
	c.Restored()
}

func TestALineMatchKeepsTheCodeOffTheTerminal(t *testing.T) {
	c := newConsole(t)
	p := c.play("match --plain")
	for _, question := range []string{"first code", "Player 1 guess", "guesses first", "Player 2 guess", "How many turns"} {
		c.Shows(question)
		c.Raw()
		c.Type(termtest.Enter)
	}
	c.Shows("Player 1, type a secret code")
	c.Raw()
	c.Type("fade", termtest.Enter)
	c.Shows("Player 2: Enter")
	if strings.Contains(strings.ToLower(c.Output()), "fade") {
		t.Errorf("the code was shown:\n%s", c.Output())
	}
	c.Raw()
	c.Type("0", termtest.Enter)
	p.Exits(0)
}

func TestJoiningARoundFromTheMenu(t *testing.T) {
	c := newConsole(t)
	site, stop, err := startServer(t.TempDir(), c.env)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	run := func(args string) string {
		out, err := c.command("codebreaker", strings.Fields(args)...).Output()
		if err != nil {
			t.Fatalf("%s: %v", args, err)
		}
		return string(out)
	}
	run("login " + site)
	code := run("challenge face --names --server " + site)[len("Join code "):][:6]
	maker := c.env
	c.env = consoleEnv(t)
	run("login " + site)

	p := c.play("--server " + site)
	c.Shows("Lives: 8")
	c.Type(termtest.Tab, "j", code, termtest.Enter)
	c.Shows("will see your name")
	c.Type("Quinn", termtest.Enter, "face", termtest.Enter)
	c.Shows("YOU WIN")
	c.Type("0")
	p.Exits(0)

	c.env = maker
	if results := run("challenge --server " + site + " --results " + code); !strings.Contains(results, "Quinn") {
		t.Errorf("the results are:\n%s", results)
	}
}
