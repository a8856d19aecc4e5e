package web

import (
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
)

// A Reference is the API's own description.
// Only its template reads huma's types, which keeps them out of the browser's build.
type Reference struct {
	Tags       []string
	Operations map[string][]Operation // by tag
	Shapes     any                    // schemas, by name
}

// An Operation is one request that the API takes.
type Operation struct {
	Spec any
	Curl string // an example: its path, and the arguments that follow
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
