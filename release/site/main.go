// Site writes the game as plain files that any static host can serve. It needs "npm ci" first.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: npm ci && go run ./release/site FOLDER")
	}
	ctx := context.Background()
	b, err := newBuilder(ctx)
	if err != nil {
		log.Fatal(err)
	}
	program, err := b.compile(ctx)
	if err == nil {
		err = b.write(ctx, os.Args[1], program)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// compressionLevel is Zstandard's. It makes the program a quarter smaller than gzip does, which the limit on a first visit needs.
const compressionLevel = 18

// A builder knows where the sources and the tools are.
type builder struct {
	module, goRoot string
	sqlite         []byte // SQLite's own build for WebAssembly
	level          int    // of compression
}

func newBuilder(ctx context.Context) (builder, error) {
	env, err := output(exec.CommandContext(ctx, "go", "env", "GOMOD", "GOROOT"))
	if err != nil {
		return builder{}, err
	}
	goMod, goRoot, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	b := builder{module: filepath.Dir(goMod), goRoot: goRoot, level: compressionLevel}
	b.sqlite, err = os.ReadFile(filepath.Join(b.module, "node_modules/@sqlite.org/sqlite-wasm/dist/sqlite3.wasm"))
	if err != nil {
		return builder{}, fmt.Errorf("run npm ci first: %w", err)
	}
	return b, nil
}

// compile builds the program for WebAssembly.
func (b builder) compile(ctx context.Context) ([]byte, error) {
	folder, err := os.MkdirTemp("", "site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "program.wasm")
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, "./internal/offline/worker")
	build.Dir, build.Env = b.module, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(build); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// write fills a folder, and leaves alone whatever else is there.
func (b builder) write(ctx context.Context, folder string, program []byte) error {
	files, err := plainFiles(ctx)
	if err != nil {
		return err
	}
	downloads := map[string]download{}
	for stem, wasm := range map[string][]byte{"program": program, "sqlite": b.sqlite} {
		packed, err := b.compress(ctx, wasm)
		if err != nil {
			return err
		}
		sum := fmt.Sprintf("%x", sha256.Sum256(packed))
		name := stem + "-" + sum[:12] + ".bin"
		files[name], downloads[stem] = packed, download{name, len(packed), sum}
	}
	worker, err := b.bundleWorker(ctx, downloads)
	if err != nil {
		return err
	}
	for name, body := range files {
		if err := writeFile(filepath.Join(folder, name), body); err != nil {
			return err
		}
	}
	return writeFile(filepath.Join(folder, "worker.js"), worker) // last, since browsers take it as the sign of a new release
}

// A download is a File of the worker's files.js.
type download struct {
	Name   string `json:"name"`
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
}

// compress packs a file here, since a host may not.
func (b builder) compress(ctx context.Context, file []byte) ([]byte, error) {
	node := exec.CommandContext(ctx, "node", "release/site/compress.mjs", strconv.Itoa(b.level))
	node.Dir, node.Stdin = b.module, bytes.NewReader(file)
	return output(node)
}

// bundleWorker joins the worker's modules into one classic script, which every browser can run as a worker.
func (b builder) bundleWorker(ctx context.Context, downloads map[string]download) ([]byte, error) {
	list, err := json.Marshal(downloads)
	if err != nil {
		return nil, err
	}
	bundle := exec.CommandContext(ctx, "npx", "--no", "--", "esbuild", "internal/offline/worker/worker.js", "--bundle", "--minify",
		"--target=es2022", "--alias:wasm_exec.js="+filepath.Join(b.goRoot, "lib/wasm/wasm_exec.js"),
		"--define:import.meta.url=location.href", "--define:RELEASE_FILES="+string(list))
	bundle.Dir = b.module
	return output(bundle)
}

// output runs a tool, and puts its complaints in the error.
func output(tool *exec.Cmd) ([]byte, error) {
	var complaints strings.Builder
	tool.Stderr = &complaints
	out, err := tool.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", tool.Args[0], err, &complaints)
	}
	return out, nil
}

func writeFile(name string, body []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, body, 0o644) //nolint:gosec // a web server must be able to read it
}
