package web_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// An address that does not come from the site's base works at the top of a host, and nowhere else.
func TestTemplatesTakeEveryAddressFromTheBase(t *testing.T) {
	files, _ := filepath.Glob("templates/*/*.html")
	attribute := regexp.MustCompile(`[\w-]+="[/?][^"]*|\b(href|src|action)="\{\{[^ }]+`)
	fromBase := regexp.MustCompile(`\{\{(url|getFormURL|asset)$`)
	getForm := regexp.MustCompile(`<form[^>]*action="\{\{url[^>]*>`)
	post := regexp.MustCompile(`method="post"`)
	for _, file := range append(files, "templates/layout.html") {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range attribute.FindAll(text, -1) {
			if !fromBase.Match(found) {
				t.Errorf("%s: %s needs the function url", file, found)
			}
		}
		for _, form := range getForm.FindAll(text, -1) {
			if !post.Match(form) {
				t.Errorf("%s: %s needs the function getFormURL", file, form)
			}
		}
	}
}
