// Package codebreaker holds the project's own source, so that a running build can show what it was made from.
package codebreaker

import "embed"

// Source is the project's text files, by their paths in the repository.
//
//go:embed go.mod *.go internal
var Source embed.FS
