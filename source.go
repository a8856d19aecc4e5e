// Package codebreaker holds the project's own source, so that a running build can show what it was made from.
package codebreaker

import "embed"

// Source is the project's code, by their paths in the repository.
//
//go:embed go.mod *.go cmd internal
var Source embed.FS
