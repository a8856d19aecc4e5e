package service_test

import (
	"fmt"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func TestAnOversizedPartOfAFileIsRefusedUnread(t *testing.T) {
	p := localPlayer(t)
	for start, filler := range map[string]string{
		`{"games": [{"guesses": [`:                         `{},`,
		`{"stats": {"distribution": [`:                     `0,`,
		`{"stats_by_rules": {"custom": {"distribution": [`: `0,`,
		`{"grades": [{"faults": [`:                         `{},`,
		`{"note": "`:                                       `x`,
		`{"games": [`:                                      ` `,
	} {
		file := strings.NewReader(start + strings.Repeat(filler, 2<<20))
		_, err := p.account().Import(p.Context(), service.Upload{File: file, Read: wire.ReadExport})
		p.refused(err, play.InvalidRequest, "over 64 KiB")
		if read := int(file.Size()) - file.Len(); read > 1<<20 {
			t.Errorf("%s: %d bytes were read", start, read)
		}
	}

	long := strings.Repeat(`{"id": "1"},`, 10_000) + `{}`
	file := fmt.Sprintf(`{"challenges": [%s], "grades": [%[1]s], "later": {"a": [1], "b": 2}, "note": null, "games": []}`, long)
	p.equal("long lists of small records", p.importFile(file), play.ImportResult{NotImported: play.NotImported{Challenges: 10_001}})
}
