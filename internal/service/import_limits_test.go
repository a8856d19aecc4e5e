package service_test

import (
	"fmt"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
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
		file := strings.NewReader(start + strings.Repeat(filler, 1<<20))
		_, err := p.account().Import(p.Context(), func() (play.Import, error) { return wire.ReadExport(file) })
		p.refused(err, play.InvalidRequest, "over 64 KiB")
		if read := int(file.Size()) - file.Len(); read > 80<<10 {
			t.Errorf("%s: %d bytes were read", start, read)
		}
	}

	long := strings.Repeat(`{"id": "1"},`, 10_000) + `{}`
	file := fmt.Sprintf(`{"challenges": [%s], "grades": [%[1]s], "later": {"a": [1], "b": 2}, "note": null, "games": []}`, long)
	p.equal("long lists of small records", p.importFile(file), play.ImportResult{NotImported: play.NotImported{Challenges: 10_001}})
}

func TestAServersPlayerMayImportOnlySoManyGames(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		w.ok(errOf(w.db.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 99998)
			INSERT INTO finished_games SELECT ` + p.account().ID() + `, i, 1, 0, TRUE, '', 0, 0, FALSE FROM n`)))
		p.win(p.classic(), 1)
		w.refused(errOf(p.tryImport(manyGames(3))), play.TooMany, "100,000")
		w.equal("games added up to the limit", p.importFile(manyGames(2)).Added, 2)
		w.equal("the same file again", p.importFile(manyGames(2)), play.ImportResult{AlreadyHere: 2})
	})
}
