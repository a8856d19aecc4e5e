package server

import (
	"path"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// Minify takes the comments and spaces out of a script or a stylesheet, which keeps a first visit small.
// Any other file is returned as it is.
func Minify(name string, body []byte) ([]byte, error) {
	m := minify.New()
	m.AddFunc(".css", css.Minify)
	m.AddFunc(".js", js.Minify)
	if ext := path.Ext(name); ext == ".css" || ext == ".js" {
		return m.Bytes(ext, body)
	}
	return body, nil
}
