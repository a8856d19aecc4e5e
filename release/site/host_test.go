//go:build unix

package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"flag"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"codebreaker.example/codebreaker.git/internal/testenv"
)

// builds is the folder that the releases are written in.
var builds string

func TestMain(m *testing.M) {
	must(0, os.Chdir("../.."))
	var err error
	builds, err = os.MkdirTemp("", "site")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(builds)
	m.Run()
}

// The footers of the two releases, which differ in nothing else.
const (
	firstFooter = "no trackers"
	nextFooter  = "NO TRACKERS"
)

var earlier = flag.String("earlier", "", "the folder of an earlier release's site, for a game to outlast")

// build compiles the program once, and writes the releases "first" and "next" from it.
var build = sync.OnceValue(func() error {
	// The test cache sees what a test reads, and not what the compiler does: this makes a change to the program run these again.
	if err := filepath.WalkDir("internal", func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
		return err
	}
	ctx := context.Background()
	program, err := compile(ctx)
	if err != nil {
		return err
	}
	level := 1
	if testenv.CI() {
		level = compressionLevel // it is slow, but the first visit is then weighed as in a real release
	}
	next := make(chan error)
	go func() {
		next <- write(ctx, releaseFolder("next"), bytes.ReplaceAll(program, []byte(firstFooter), []byte(nextFooter)), 1)
	}()
	return errors.Join(write(ctx, releaseFolder("first"), program, level), <-next)
})

// A host is a plain file server, with one copy of the game in a folder and another in a folder of that.
// It fails its test if it is asked for anything beyond them.
type host struct {
	tb             testing.TB
	origin         string
	folder, nested string // their addresses
	mux            *http.ServeMux

	release  atomic.Value // its folder
	offline  atomic.Bool  // it drops every connection
	catchAll atomic.Bool  // it sends index.html for a file that it lacks
	ration   atomic.Int64 // how many more pieces it sends before it drops their connections
	pieces   atomic.Int64 // how many it has sent
	sent     atomic.Int64 // bytes, as they would be if it gzipped them; only in CI
}

func releaseFolder(name string) string { return filepath.Join(builds, name) }

// piecesOf lists the files that a release's large downloads are cut into.
func piecesOf(name string) (pieces []string) {
	for _, file := range must(os.ReadDir(filepath.Join(releaseFolder(name), "pieces"))) {
		pieces = append(pieces, strings.TrimSuffix(file.Name(), ".bin"))
	}
	return pieces
}

// plenty is a ration that does not run out.
const plenty = 1000

func newHost(tb testing.TB) *host {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it builds the site and runs a browser")
	}
	if _, err := os.Stat("node_modules/@sqlite.org"); err != nil {
		testenv.Missing(tb, "npm ci has not been run")
	}
	if err := build(); err != nil {
		tb.Fatal(err)
	}
	h := &host{tb: tb, mux: http.NewServeMux()}
	h.release.Store(releaseFolder("first"))
	h.ration.Store(plenty)
	for _, path := range []string{"/my%20games/", "/my%20games/beta/"} {
		h.mux.HandleFunc("GET "+path+"{name...}", h.serveFile)
	}
	h.mux.HandleFunc("GET /school", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><main><iframe src="/my%20games/?/daily"></iframe></main>`)
	})
	h.mux.Handle("/favicon.ico", http.NotFoundHandler()) // the browser's own request
	h.mux.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { tb.Errorf("the host was sent %s %s", r.Method, r.URL) })
	server := httptest.NewServer(h.mux)
	tb.Cleanup(server.Close)
	h.origin, h.folder, h.nested = server.URL, server.URL+"/my%20games/", server.URL+"/my%20games/beta/"
	return h
}

func (h *host) serveFile(w http.ResponseWriter, r *http.Request) {
	if h.offline.Load() {
		panic(http.ErrAbortHandler)
	}
	release := h.release.Load().(string)
	name := filepath.Join(release, cmp.Or(r.PathValue("name"), "index.html"))
	file, err := os.ReadFile(name)
	switch {
	case err != nil && h.catchAll.Load():
		_, _ = w.Write(must(os.ReadFile(filepath.Join(release, "index.html"))))
		return
	case err != nil:
		h.tb.Errorf("the host was asked for a file that it lacks: %v", err)
		return
	case filepath.Ext(name) == ".bin":
		if h.ration.Add(-1) < 0 {
			panic(http.ErrAbortHandler)
		}
		h.pieces.Add(1)
	}
	if testenv.CI() && r.Method == http.MethodGet {
		h.sent.Add(gzippedSize(file))
	}
	r.Header.Del("If-Modified-Since") // the two releases may be written in the same second
	http.ServeFile(w, r, name)
}

func gzippedSize(file []byte) int64 {
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	must(z.Write(file))
	must(0, z.Close())
	return int64(packed.Len())
}
