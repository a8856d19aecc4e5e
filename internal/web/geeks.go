package web

import (
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
)

// geeksArea is the pages for programmers, which need a host.
// A Reference is the API's own description, laid out to read.
type Reference struct {
	Groups []OperationGroup
	Shapes map[string][]Field // by name
}

// An OperationGroup is the operations that have one tag.
type OperationGroup struct {
	Tag        string
	Operations []Operation
}

// An Operation is one request that the API takes.
type Operation struct {
	ID, Method, Path     string
	Summary, Description string

	Params   []Field
	Body     Field
	Answers  []Field // named by status
	Curl     string  // its arguments after the address
	Address  string  // its path with a variable for each parameter
	NeedsKey bool
}

// A Field is a named value: a parameter, a property or an answer.
type Field struct {
	Name, About string
	Type        string
	Shape       string // the name of a shape that Type refers to
	Optional    bool
}

type geeksPage struct {
	Reference
	Origin     string // of the server that the examples call
	NeedsServe bool   // that server is not this one, which answers only its own browser
}

func (v *visit) geeksPage() geeksPage {
	if v.local() {
		return geeksPage{Origin: "http://" + play.DefaultAddress, NeedsServe: true}
	}
	return geeksPage{Origin: request.Origin(v.r)}
}

func (v *visit) geeks() error { return v.show("geeks", v.geeksPage()) }

func (v *visit) reference() error {
	page := v.geeksPage()
	page.Reference = v.site.config.Reference()
	return v.show("reference", page)
}
