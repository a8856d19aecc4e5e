// Package notices gathers the licences of what a release bundles.
package notices

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// listFormat gives the name and the folder of a package's module.
// Go's licence is read from a module that it vendors, since some installers move its own copy.
const listFormat = `{{if .Standard}}Go|{{.Root}}/src/vendor/golang.org/x/text{{else if not .Module.Main}}{{.Module.Path}}|{{.Module.Dir}}{{end}}`

var noticeName = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE|PATENTS|OFL)`)

// For gives the notices of the pages' font, of all that a program links on platforms such as "js/wasm", and of other folders.
func For(ctx context.Context, program string, platforms []string, others ...string) (text []byte, _ error) {
	folders := map[string]string{"font": "internal/web/static/font"}
	for _, folder := range others {
		folders[filepath.Base(folder)] = folder
	}
	for _, platform := range platforms {
		goos, goarch, _ := strings.Cut(platform, "/")
		list := exec.CommandContext(ctx, "go", "list", "-deps", "-f", listFormat, program)
		list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
		lines, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(lines)) {
			name, folder, _ := strings.Cut(line, "|")
			folders[name] = strings.TrimSpace(folder)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		files, err := os.ReadDir(folders[name])
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if noticeName.MatchString(file.Name()) {
				body, err := os.ReadFile(filepath.Join(folders[name], file.Name()))
				if err != nil {
					return nil, err
				}
				text = fmt.Appendf(text, "==== %s: %s ====\n\n%s\n", name, file.Name(), body)
			}
		}
	}
	return text, nil
}
