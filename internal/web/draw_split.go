package web

import (
	"math"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A splitPicture shows how a guess divides the candidates: as groups of codes where they are few, and otherwise as blocks to scale.
type splitPicture struct {
	Blocks []splitBlock
	Listed bool
	AtMost string
}

// A splitBlock is one part of a split. Its place is in per cent of the picture's width.
type splitBlock struct {
	coach.Part
	X, Width float64
}

func drawSplit(split coach.Split) splitPicture {
	total := 0
	for _, part := range split {
		total += part.Size
	}
	share := func(codes int) float64 { return math.Round(10000*float64(codes)/float64(total)) / 100 }
	picture, before := splitPicture{Listed: total <= coach.MaxListed, AtMost: words.AtMost(split)}, 0
	for _, part := range split {
		picture.Blocks = append(picture.Blocks, splitBlock{part, share(before), share(part.Size)})
		before += part.Size
	}
	return picture
}
