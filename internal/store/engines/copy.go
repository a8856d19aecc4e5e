// This file copies a store row by row, for a backup to or from PostgreSQL.
// The tables and columns come from the migrations, so a new one is copied with no change here.

package engines

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"

	"codebreaker.example/codebreaker.git/internal/store"
)

// A dialect is how one database takes part in a copy.
// The last id given out may belong to a row that has since been deleted, and must not be given again, so it is copied too.
type dialect struct {
	schema            store.Schema
	lastID, setLastID string // of the table in $1
}

var (
	sqliteDialect = dialect{
		schema:    store.SQLiteSchema,
		lastID:    `SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = $1`,
		setLastID: `DELETE FROM sqlite_sequence WHERE name = $1; INSERT INTO sqlite_sequence VALUES ($1, $2)`,
	}
	postgresDialect = dialect{
		schema: store.PostgresSchema,
		// Without the right to read it, some versions give NULL, as they all do for a sequence that is unused.
		lastID: `SELECT CASE WHEN has_sequence_privilege(ids, 'SELECT, USAGE') THEN coalesce(pg_sequence_last_value(ids), 0) ELSE -1 END
			FROM pg_get_serial_sequence($1, 'id') AS ids`,
		setLastID: `SELECT setval(pg_get_serial_sequence($1, 'id'), $2)`,
	}
)

// A table is one of a format's tables. Its names come from the migrations, so they are safe to put in SQL.
type table struct {
	name    string
	columns string // with commas between them
	serial  bool   // the database gives out its ids
}

func (t table) selectAll() string { return `SELECT ` + t.columns + ` FROM ` + t.name }

// tablesOf lists a format's tables in the order of their creation, which puts each after those that it refers to.
func tablesOf(ctx context.Context, format int) (tables []table, err error) {
	db, err := connectSQLite(Memory)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	if err := store.SQLiteSchema.Migrate(ctx, db, 0, format); err != nil {
		return nil, err
	}
	err = store.EachRow(ctx, db, func(rows store.Scanner) error {
		var t table
		err := rows.Scan(&t.name, &t.columns, &t.serial)
		tables = append(tables, t)
		return err
	}, `SELECT t.name, (SELECT group_concat(name) FROM pragma_table_info(t.name)), t.sql LIKE '%AUTOINCREMENT%'
		FROM sqlite_schema AS t WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.rowid`)
	return tables, err
}

// A target is an empty database that is being filled, within one transaction.
type target struct {
	dialect
	store.Querier
	insert func(table, *sql.Rows) error
}

// copyTo creates the source's format in a target, and copies one snapshot of every table.
func (s source) copyTo(ctx context.Context, to target) error {
	return store.Transact(ctx, s.pool, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, func(snapshot *sql.Tx) error {
		format, err := s.format(ctx, snapshot)
		if err != nil {
			return err
		}
		tables, err := tablesOf(ctx, format)
		if err := cmp.Or(err, to.schema.Migrate(ctx, to, 0, format)); err != nil {
			return err
		}
		for _, t := range tables {
			if err := s.copyTable(ctx, snapshot, to, t); err != nil {
				return fmt.Errorf("table %s: %w", t.name, err)
			}
		}
		return nil
	})
}

func (s source) copyTable(ctx context.Context, snapshot *sql.Tx, to target, t table) error {
	if _, err := to.ExecContext(ctx, `DELETE FROM `+t.name); err != nil { // a migration may have added rows
		return err
	}
	rows, err := snapshot.QueryContext(ctx, t.selectAll())
	if err != nil {
		return err
	}
	defer rows.Close()
	if err := errors.Join(to.insert(t, rows), rows.Err()); err != nil || !t.serial {
		return err
	}
	var id int64
	if err := snapshot.QueryRowContext(ctx, s.lastID, t.name).Scan(&id); err != nil || id == 0 {
		return err
	}
	if id < 0 {
		return errors.New("this role may not read its last id: GRANT SELECT ON ALL SEQUENCES IN SCHEMA public to it, or back up as the owner")
	}
	_, err = to.ExecContext(ctx, to.setLastID, t.name, id)
	return err
}

// nextRow reads a row of any columns. It gives nil after the last.
func nextRow(rows *sql.Rows) ([]any, error) {
	if !rows.Next() {
		return nil, rows.Err()
	}
	columns, err := rows.Columns()
	values, pointers := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		pointers[i] = &values[i]
	}
	return values, cmp.Or(err, rows.Scan(pointers...))
}

func (s source) copyToSQLite(ctx context.Context, file string) error {
	pool, err := connectSQLite(file)
	if err != nil {
		return err
	}
	defer pool.Close()
	return store.Transact(ctx, pool, nil, func(tx *sql.Tx) error {
		conn := &store.PreparedConn{DB: tx}
		return s.copyTo(ctx, target{sqliteDialect, tx, func(t table, rows *sql.Rows) error {
			insert := fmt.Sprintf(`INSERT INTO %s (%s) VALUES (?%s)`, t.name, t.columns, strings.Repeat(", ?", strings.Count(t.columns, ",")))
			for {
				values, err := nextRow(rows)
				if values == nil || err != nil {
					return err
				}
				if _, err := conn.ExecContext(ctx, insert, values...); err != nil {
					return err
				}
			}
		}})
	})
}

func (s source) copyToPostgres(ctx context.Context, location string) error {
	pool, err := connectPostgres(location)
	if err != nil {
		return err
	}
	defer pool.Close()
	return lockSchema(ctx, pool, func(db *sql.Conn) error {
		var found sql.NullString
		err := db.QueryRowContext(ctx, `SELECT min(relname) FROM pg_class AS c JOIN pg_namespace AS n ON n.oid = relnamespace
			WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND nspname !~ '^(pg_|information_schema$)'
			AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')`).Scan(&found) // extensions aside
		if err != nil {
			return err
		}
		if found.Valid {
			return fmt.Errorf("it is not empty (it has the table %s), and a backup never overwrites anything", found.String)
		}
		return s.copyTo(ctx, target{postgresDialect, db, func(t table, rows *sql.Rows) error {
			return db.Raw(func(raw any) error { return copyRows(ctx, raw.(*stdlib.Conn).Conn(), t, rows) })
		}})
	})
}

func copyRows(ctx context.Context, db *pgx.Conn, t table, rows *sql.Rows) error {
	described, err := db.Prepare(ctx, "", t.selectAll())
	if err != nil {
		return err
	}
	_, err = db.CopyFrom(ctx, pgx.Identifier{t.name}, strings.Split(t.columns, ","), pgx.CopyFromFunc(func() ([]any, error) {
		values, err := nextRow(rows)
		for i, value := range values {
			if number, ok := value.(int64); ok && described.Fields[i].DataTypeOID == pgtype.BoolOID {
				values[i] = number != 0 // SQLite has no booleans
			}
		}
		return values, err
	}))
	return err
}
