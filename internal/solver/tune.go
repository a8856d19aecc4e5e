package solver

import (
	"os"
	"strconv"
)

func tune(name string, v int) int {
	if n, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return n
	}
	return v
}
