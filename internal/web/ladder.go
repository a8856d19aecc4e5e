package web

import (
	"strconv"

	"codebreaker.example/codebreaker.git/internal/play"
)

type ladderPage struct {
	Rungs []play.Rung
	Next  play.Rung // it is won only once they all are
}

func (v *visit) showLadder() error {
	totals, err := v.totals()
	if err != nil {
		return err
	}
	return v.show("ladder", ladderPage{totals.Ladder(), play.NextRung(totals.Ladder())})
}

// Top is the last rung.
func (p ladderPage) Top() play.Rung { return p.Rungs[len(p.Rungs)-1] }

func (v *visit) startRung() error {
	rung, err := strconv.Atoi(v.field("rung"))
	if err != nil {
		return play.InvalidRequest.Because("Choose a rung of the ladder.")
	}
	return v.start(play.Setup{Ladder: &play.Ladder{Rung: rung}})
}
