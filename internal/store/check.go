package store

import (
	"context"
	"crypto/rand"
	"strings"
	"time"
)

const (
	// checkSize is more than a move writes, with its result and their indexes, so a store that is too full for a move fails the check.
	checkSize = 128 << 10
	// checkInterval keeps a flood of checks from taking the disk away from players.
	checkInterval = 100 * time.Millisecond
)

// Check reports whether the store can save a move, by committing a write that leaves nothing behind.
// Concurrent checks share one write.
func (s *Store) Check(ctx context.Context) error {
	_, err, _ := s.checks.Do("", func() (any, error) {
		time.Sleep(time.Until(s.nextCheck))
		s.nextCheck = time.Now().Add(checkInterval)
		return nil, s.Update(context.WithoutCancel(ctx), Nobody, writeAndDelete)
	})
	return err
}

// tables are those that play needs the right to use.
var tables = strings.Fields(`players games results challenges deleted_challenges attempts entries mistakes lessons retired_keys sign_in_links`)

func writeAndDelete(tx Tx) error {
	for _, table := range tables {
		if err := tx.exec(`INSERT INTO ` + table + ` SELECT * FROM ` + table + ` WHERE 1 = 0`); err != nil {
			return err
		}
	}
	name := "check/" + rand.Text()
	if err := tx.exec(`INSERT INTO settings (name, value) VALUES ($1, $2)`, name, strings.Repeat(".", checkSize)); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM settings WHERE name = $1`, name)
}
