// Manual writes the man pages, shell completions and licence notices that a release ships, into a folder.
package main

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"codebreaker.example/codebreaker.git/internal/cli"
	"codebreaker.example/codebreaker.git/release/notices"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manual FOLDER")
	}
	root, man, completions := cli.Command(), filepath.Join(os.Args[1], "man"), filepath.Join(os.Args[1], "completions")
	licences, err := notices.For(context.Background(), "./cmd/codebreaker", []string{"linux/amd64", "darwin/arm64", "windows/amd64"})
	err = errors.Join(
		err, os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755),
		os.WriteFile(filepath.Join(os.Args[1], "NOTICES.txt"), licences, 0o644), //nolint:gosec // anyone may read it
		root.GenBashCompletionFileV2(filepath.Join(completions, "codebreaker.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "codebreaker.zsh")),
		root.GenFishCompletionFile(filepath.Join(completions, "codebreaker.fish"), true),
	)
	for _, cmd := range append(root.Commands(), root) {
		err = errors.Join(err, writePage(cmd, man))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// option matches a flag as cobra writes it, run together with its usage, and any default of its that means "not given".
var option = regexp.MustCompile(`(?m)^(?:\.PP\n)?(\\fB-.*?)(?:\[=false\]|(=)(?:0|""|\[\]))?\n\t`)

func writePage(cmd *cobra.Command, folder string) error {
	var page strings.Builder
	cmd.DisableAutoGenTag = true
	if err := doc.GenMan(cmd, &doc.GenManHeader{Source: "Codebreaker", Manual: "Codebreaker"}, &page); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(folder, strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1.gz"))
	if err != nil {
		return err
	}
	packed := gzip.NewWriter(file)
	_, err = io.WriteString(packed, option.ReplaceAllString(page.String(), ".TP\n$1$2\n"))
	return errors.Join(err, packed.Close(), file.Close())
}
