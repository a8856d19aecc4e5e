package store

import (
	"context"
	"fmt"
)

// A briefConn holds a brief update to its rule: it refuses a statement that names another player, and so might lock them.
// It does so on every database, so that any test of such an update fails.
type briefConn struct {
	conn   Conn
	player PlayerID
}

func (c briefConn) Exec(ctx context.Context, query string, args []any) (int64, error) {
	if err := c.check(args); err != nil {
		return 0, err
	}
	return c.conn.Exec(ctx, query, args)
}

func (c briefConn) Query(ctx context.Context, query string, args []any, each func(Scanner) error) error {
	if err := c.check(args); err != nil {
		return err
	}
	return c.conn.Query(ctx, query, args, each)
}

func (c briefConn) check(args []any) error {
	for _, arg := range args {
		if named, ok := arg.(PlayerID); ok && named != c.player {
			return fmt.Errorf("a brief update of player %d names player %d", c.player, named)
		}
	}
	return nil
}
