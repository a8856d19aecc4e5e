// Site writes the game as plain files that any static host can serve. Run it in the module's top folder, after "npm ci".
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/release/notices"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: npm ci && go run ./release/site FOLDER")
	}
	ctx := context.Background()
	program, err := compile(ctx)
	if err == nil {
		err = write(ctx, os.Args[1], program, compressionLevel)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// compressionLevel is Zstandard's. It makes the program a quarter smaller than gzip does, which the limit on a first visit needs.
const compressionLevel = 18

// pieceSize is the most that an interrupted download loses.
const pieceSize = 256 << 10

const (
	workerPackage = "./internal/offline/worker"
	sqlitePackage = "node_modules/@sqlite.org/sqlite-wasm"
)

// compile builds the program for WebAssembly.
func compile(ctx context.Context) ([]byte, error) {
	folder, err := os.MkdirTemp("", "site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "program.wasm")
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, workerPackage)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(build); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// write fills a folder, and leaves alone whatever else is there.
func write(ctx context.Context, folder string, program []byte, level int) error {
	sqlite, err := os.ReadFile(sqlitePackage + "/dist/sqlite3.wasm")
	if err != nil {
		return fmt.Errorf("run npm ci first: %w", err)
	}
	pieces, hashes := map[string][]byte{}, map[string][]string{}
	for name, wasm := range map[string][]byte{"program": program, "sqlite": sqlite} {
		packed, err := compress(ctx, wasm, level)
		if err != nil {
			return err
		}
		for piece := range slices.Chunk(packed, pieceSize) {
			hash := fmt.Sprintf("%.8x", sha256.Sum256(piece))
			pieces["pieces/"+hash+".bin"] = piece
			hashes[name] = append(hashes[name], hash)
		}
	}
	worker, workerErr := bundle(ctx, workerPackage+"/worker.js", hashes)
	install, installErr := bundle(ctx, "release/site/install.js", hashes)
	files, filesErr := plainFiles(ctx, install)
	licences, licencesErr := notices.For(ctx, workerPackage, []string{"js/wasm"}, sqlitePackage, "node_modules/fzstd", "release/site/emscripten")
	if err := errors.Join(workerErr, installErr, filesErr, licencesErr); err != nil {
		return err
	}
	files["NOTICES.txt"] = licences
	// A file is written after those that it names. Browsers take worker.js as the sign of a new release.
	for _, group := range []map[string][]byte{pieces, files, {"worker.js": worker}} {
		for name, body := range group {
			if err := writeFile(filepath.Join(folder, name), body); err != nil {
				return err
			}
		}
	}
	return nil
}

// compress packs a file here, since a host may not.
func compress(ctx context.Context, file []byte, level int) ([]byte, error) {
	node := exec.CommandContext(ctx, "node", "release/site/compress.mjs", strconv.Itoa(level))
	node.Stdin = bytes.NewReader(file)
	return output(node)
}

// bundle joins a module and its imports into one classic script, which every browser can run as a worker.
func bundle(ctx context.Context, module string, hashes map[string][]string) ([]byte, error) {
	list, listErr := json.Marshal(hashes)
	goRoot, err := output(exec.CommandContext(ctx, "go", "env", "GOROOT"))
	if err := errors.Join(listErr, err); err != nil {
		return nil, err
	}
	return output(exec.CommandContext(ctx, "npx", "--no", "--", "esbuild", module, "--bundle", "--minify", "--target=es2022",
		"--alias:wasm_exec.js="+filepath.Join(strings.TrimSpace(string(goRoot)), "lib/wasm/wasm_exec.js"),
		"--define:import.meta.url=location.href", "--define:RELEASE_FILES="+string(list)))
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
