package words

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
)

// Explanation is what the assistant shows of a worked solution, and its last sentence. One that finds the code is whole.
// Any other is cut to its first steps, since the later ones are long and only trim what the next guess will settle.
func Explanation(advice play.Advice) (steps []play.Step, conclusion string) {
	const maxWords = 150
	length := 0
	for i, step := range advice.Reasoning {
		length += len(strings.Fields(step.Text))
		if advice.Candidates > 1 && i > 0 && length > maxWords {
			return advice.Reasoning[:i], fmt.Sprintf(
				"The clues prove more, but not the code: %s codes fit them all. It is time for another guess.", Number(advice.Candidates))
		}
	}
	return advice.Reasoning, Conclusion(advice.Candidates, advice.Next)
}
