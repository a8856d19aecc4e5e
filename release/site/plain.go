package main

import (
	"bytes"
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"net/http"

	_ "modernc.org/sqlite" // for an empty store

	"codebreaker.example/codebreaker.git/internal/offline"
	"codebreaker.example/codebreaker.git/internal/server"
)

//go:embed install.js
var installScript []byte

// installNote goes before the welcome page's content, so that its script can hold a form that is sent too soon.
const installNote = `<noscript><p class="worker-note failed">This copy of the game needs JavaScript.</p></noscript>
<p id="installing" class="worker-note" role="status" hidden><span>Loading the game…</span> <a href="./">Try again</a>
<progress value="0" aria-label="Loaded so far"></progress></p>
<script>%s</script>
<main `

// plainFiles gives the welcome page of a new player and the site's assets, by name. They are shown while the rest loads.
func plainFiles(ctx context.Context) (map[string][]byte, error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	site, err := offline.Open(ctx, db, offline.Config{Minify: server.Minify})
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
	head, content, found := bytes.Cut(files["index.html"], []byte("<main "))
	if !found {
		return nil, errors.New("the welcome page has no main element")
	}
	script, err := server.Minify("install.js", installScript)
	files["index.html"] = fmt.Appendf(nil, "%s"+installNote+"%s", head, script, content)
	return files, err
}
