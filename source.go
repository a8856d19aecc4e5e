// Package codebreaker holds the project's own source, so that a running build can show what it was made from.
package codebreaker

import "embed"

// Source is the project's code, by its paths in the repository. Anyone can read it on a server, so the patterns
// name only the kinds of file that the program is built from, in the folders where they belong.
//
//go:embed go.mod source.go cmd/codebreaker/[a-z]*.go
//go:embed internal/*/[a-z]*.go internal/deduce/*/[a-z]*.go internal/terminal/*/[a-z]*.go internal/solver/[a-z]*.s
//go:embed internal/store/*/[a-z]*.go internal/offline/worker/[a-z]*.go internal/offline/worker/[a-z]*.js
//go:embed internal/store/migrations/[0-9]*.sql
//go:embed internal/web/templates/[a-z]*.html internal/web/templates/*/[a-z]*.html
//go:embed internal/web/static/css/[0-9a-z]*.css internal/web/static/js/[a-z]*.js
var Source embed.FS
