package main

import (
	"bytes"
	"context"
	"database/sql"
	_ "embed"
	"fmt"
	"net/http"

	_ "modernc.org/sqlite" // for an empty store

	"codebreaker.example/codebreaker.git/internal/offline"
	"codebreaker.example/codebreaker.git/internal/server"
)

// installHTML goes before the welcome page's content, so that its script can hold a form that is sent too soon.
//
//go:embed install.html
var installHTML string

// plainFiles gives the welcome page of a new player and the site's assets, by name. They are shown while the rest loads.
func plainFiles(ctx context.Context, installScript []byte) (map[string][]byte, error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	site, err := offline.Open(ctx, db, offline.Config{Folder: "./", Minify: server.Minify})
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, address := range append(site.Assets(), "/index.html") {
		r, err := http.NewRequestWithContext(ctx, http.MethodGet, address, http.NoBody)
		if err != nil {
			return nil, err
		}
		w := site.Answer(r)
		if w.Status != http.StatusOK {
			return nil, fmt.Errorf("%s has the status %d", address, w.Status)
		}
		files[address[1:]] = w.Body.Bytes()
	}
	head, rest, _ := bytes.Cut(files["index.html"], []byte("<main "))
	attributes, content, _ := bytes.Cut(rest, []byte(">"))
	files["index.html"] = fmt.Appendf(nil, "%s<main %s>%s<script>%s</script>%s", head, attributes, installHTML, installScript, content)
	return files, nil
}
