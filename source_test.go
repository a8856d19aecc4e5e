package codebreaker

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

func TestTheSourceHoldsCodeAndNothingElse(t *testing.T) {
	code := regexp.MustCompile(`^(go\.mod|[\w/-]+\.(go|s|sql|html|css|js))$`)
	err := fs.WalkDir(Source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (!code.MatchString(name) || strings.Contains(name, "/testdata/")) {
			t.Errorf("%s would be served", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheSourceHoldsEveryPackage(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), "internal", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if _, err := os.Stat(path.Join(name, "go.mod")); err == nil || entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if _, err := fs.Stat(Source, name); err != nil && path.Ext(name) == ".go" {
			t.Errorf("%s needs a pattern in source.go", name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
