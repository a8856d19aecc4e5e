package web

import (
	"math"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A codesLeftChart charts the codes left after each guess. Its scale is logarithmic, so that equal drops are equal gains.
// Positions are percentages from the top left.
type codesLeftChart struct {
	Points []codesLeftPoint
	Grid   []codesLeftPoint // one for each power of ten
}

type codesLeftPoint struct {
	X, Y    float64
	Codes   int
	Verdict coach.Verdict // of the guess that led here
}

func drawCodesLeft(review coach.Review) (c codesLeftChart) {
	moves := review.Moves
	most := moves[0].Before
	at := func(step, codes int, verdict coach.Verdict) codesLeftPoint {
		x := 100 * float64(step) / float64(len(moves))
		y := 100 * (1 - math.Log(float64(codes))/math.Log(float64(most)))
		return codesLeftPoint{math.Round(10*x) / 10, math.Round(10*y) / 10, codes, verdict}
	}
	c.Points = []codesLeftPoint{at(0, most, "")}
	for i, move := range moves {
		c.Points = append(c.Points, at(i+1, move.After, words.Verdict(review, i)))
	}
	for codes := 1; codes <= most; codes *= 10 {
		c.Grid = append(c.Grid, at(0, codes, ""))
	}
	return c
}
