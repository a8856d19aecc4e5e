//go:build unix

package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
)

// builds is the folder that the releases are written in.
var builds string

func TestMain(m *testing.M) {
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

// inCI makes a missing tool a failure. It also has the first release compressed as a real one is, which is slow, and weighed.
var inCI = os.Getenv("CI") == "true"

// build compiles the program once, and writes the releases "first" and "next" from it.
var build = sync.OnceValue(func() error {
	// The test cache sees what a test reads, and not what the compiler does: this makes a change to the program run these again.
	if err := filepath.WalkDir("../../internal", func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
		return err
	}
	ctx := context.Background()
	b, err := newBuilder(ctx)
	if err != nil {
		return err
	}
	if !inCI {
		b.level = 1
	}
	program, err := b.compile(ctx)
	if err != nil {
		return err
	}
	if err := b.write(ctx, filepath.Join(builds, "first"), program); err != nil {
		return err
	}
	b.level = 1 // it is not weighed
	return b.write(ctx, filepath.Join(builds, "next"), bytes.ReplaceAll(program, []byte(firstFooter), []byte(nextFooter)))
})

// unavailable skips a test for want of a tool, except in CI.
func unavailable(tb testing.TB, reason string) {
	tb.Helper()
	if inCI {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}

// A host is a plain file server, with one copy of the game in a folder and another in a folder of that.
// It fails its test if it is asked for anything beyond them.
type host struct {
	tb             testing.TB
	origin         string
	folder, nested string // their addresses
	mux            *http.ServeMux

	release atomic.Value // "first" or "next"
	offline atomic.Bool  // it drops every connection
	sent    atomic.Int64 // bytes, as they would be if it gzipped them
}

func newHost(tb testing.TB) *host {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it builds the site and runs a browser")
	}
	if _, err := os.Stat("../../node_modules/@sqlite.org"); err != nil {
		unavailable(tb, "npm ci has not been run")
	}
	if err := build(); err != nil {
		tb.Fatal(err)
	}
	h := &host{tb: tb, mux: http.NewServeMux()}
	h.release.Store("first")
	for _, path := range []string{"/my%20games/", "/my%20games/beta/"} {
		h.mux.HandleFunc("GET "+path+"{name...}", h.serveFile)
	}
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
	name := filepath.Join(builds, h.release.Load().(string), cmp.Or(r.PathValue("name"), "index.html"))
	file, err := os.ReadFile(name)
	if err != nil {
		h.tb.Errorf("the host was asked for a file that it lacks: %v", err)
		return
	}
	h.sent.Add(gzippedSize(file))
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
