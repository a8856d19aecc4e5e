// Package words holds what is said to a player and how numbers are shown, so that every front end says the same.
//
// It has one file for each topic. A function gives whole sentences or a whole label, as plain text.
package words

import (
	"codebreaker.example/codebreaker.git/internal/game"
)

// Printable drops from text whatever could drive a terminal or reorder a line.
func Printable(text string) string { return game.Printable(text) }

// List joins items as a sentence does: "A, B or C" for the conjunction "or".
func List(items []string, conjunction string) string { return game.List(items, conjunction) }

// Capital starts a phrase with a capital letter.
func Capital(phrase string) string { return game.Capital(phrase) }
