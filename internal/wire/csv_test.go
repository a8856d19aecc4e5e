package wire_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	for name, cell := range map[string]string{
		"Zoë": "Zoë", "": "", "=1+1": "'=1+1", "+44": "'+44", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "007": "'007",
		"May 2": "'May 2", ".5": "'.5", "$5": "'$5", "(٥)": "'(٥)", "TRUE": "'TRUE", "Wahr": "'Wahr", "#N/A": "'#N/A", "May": "May", "Trueman": "Trueman",
		"a;=1": "a;'=1", `Lee, "Al"`: `"Lee, ""Al"""`,
	} {
		got := string(wire.ResultsCSV(play.Results{Participants: []play.Participant{{Number: 1, Name: name, Status: game.Won, Guesses: 4, Skill: new(87.6)}}}))
		if want := "\ufeffnumber,name,status,hinted,guesses,skill\r\n1," + cell + ",won,false,4,88\r\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
