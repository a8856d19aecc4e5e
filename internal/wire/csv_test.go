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
		"Sam 2": "Sam 2", "Table 4": "Table 4", "7B": "7B", "R2D2": "R2D2", "Mark 2": "Mark 2", "Maya 3": "Maya 3", "Ed 1": "Ed 1",
		"2 Sept": "'2 Sept", "3. März": "'3. März", "1e5": "'1e5", "5 pm": "'5 pm", "1/2": "'1/2", "50%": "'50%", "5月2日": "'5月2日",
		"a;=1": "a;'=1", `Lee, "Al"`: `"Lee, ""Al"""`,
	} {
		got := string(wire.ResultsCSV(play.Results{Participants: []play.Participant{{Number: 1, Name: name, Status: game.Won, Guesses: 4, Skill: new(87.6)}}}))
		if want := "\ufeffnumber,name,status,hinted,guesses,skill\r\n1," + cell + ",won,false,4,88\r\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
