package web

import (
	"bytes"
	"go/scanner"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"unicode/utf8"

	"codebreaker.example/codebreaker.git/internal/play"
)

// A sourcePage is a folder or a file of the running build's source.
type sourcePage struct {
	Version string
	Trail   []sourceLink // from the root to here
	Files   []sourceLink
	Text    []fragment
	Lines   int
}

type sourceLink struct {
	Name, Path string
	Folder     bool
}

// A fragment is a run of text in one style.
type fragment struct {
	Text, Class string
}

// Here is the folder or file itself.
func (p sourcePage) Here() sourceLink { return p.Trail[len(p.Trail)-1] }

func (v *visit) source() error {
	var (
		source  = v.site.config.Source
		name    = path.Clean(v.r.PathValue("path"))
		missing = play.NotFound.Because("This build's source has no such text file.")
	)
	if source == nil {
		return missing
	}
	page := sourcePage{Version: v.site.config.Version, Trail: breadcrumbs(name)}
	if entries, err := fs.ReadDir(source, name); err == nil {
		page.Files = listFolder(source, name, entries)
		return v.show("source", page)
	}
	text, ok := readText(source, name)
	if !ok {
		return missing
	}
	page.Text, page.Lines = []fragment{{Text: string(text)}}, bytes.Count(text, []byte("\n"))
	if path.Ext(name) == ".go" {
		page.Text = highlight(text)
	}
	return v.show("source", page)
}

func breadcrumbs(name string) []sourceLink {
	if name == "." || name == "/" {
		return []sourceLink{{Name: "codebreaker"}}
	}
	return append(breadcrumbs(path.Dir(name)), sourceLink{Name: path.Base(name), Path: name})
}

func readText(source fs.FS, name string) ([]byte, bool) {
	text, err := fs.ReadFile(source, name)
	return text, err == nil && utf8.Valid(text)
}

// listFolder puts folders first, and leaves out files that are not text.
func listFolder(source fs.FS, name string, entries []fs.DirEntry) []sourceLink {
	var folders, files []sourceLink
	for _, entry := range entries {
		link := sourceLink{entry.Name(), path.Join(name, entry.Name()), entry.IsDir()}
		if entry.IsDir() {
			folders = append(folders, link)
		} else if _, ok := readText(source, link.Path); ok {
			files = append(files, link)
		}
	}
	return slices.Concat(folders, files)
}

// highlight picks out the comments, literals and keywords of Go source.
func highlight(text []byte) (fragments []fragment) {
	text = bytes.ReplaceAll(text, []byte("\r"), nil) // the scanner drops them from its literals
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, text, nil, scanner.ScanComments)
	for done := 0; ; {
		position, kind, literal := s.Scan()
		var class string
		switch {
		case kind == token.EOF:
			return append(fragments, fragment{Text: string(text[done:])})
		case kind == token.COMMENT:
			class = "comment"
		case kind.IsKeyword():
			class = "keyword"
		case kind.IsLiteral() && kind != token.IDENT:
			class = "literal"
		default:
			continue
		}
		start := file.Offset(position)
		fragments = append(fragments, fragment{Text: string(text[done:start])}, fragment{literal, class})
		done = start + len(literal)
	}
}
