// Codebreaker is Mastermind in a terminal, in a browser and over REST, with a coach.
package main

import (
	"os"

	"codebreaker.example/codebreaker.git/internal/cli"
)

func main() { os.Exit(cli.Main()) }
