package words

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Advice words the coach's advice on the position after some clues.
func Advice(_ game.Rules, _ []game.Clue, advice coach.Advice) play.Advice {
	worded := play.Advice{Advice: advice}
	for _, step := range advice.Steps {
		worded.Hints = append(worded.Hints, play.Hint{Text: step})
	}
	return worded
}
