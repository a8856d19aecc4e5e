// This file copies a store row by row, for a backup to or from PostgreSQL.
// The tables and columns come from the migrations, so a new one is copied with no change here.

package engines

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"

	"codebreaker.example/codebreaker.git/internal/store"
)

// A table is one of a format's tables. Its names come from the migrations, so they are safe to put in SQL.
type table struct {
	name    string
	columns []string
	serial  bool // the database gives out its ids
}

func (t table) columnList() string { return strings.Join(t.columns, ", ") }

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
	err = store.TimedConn{DB: db}.Query(ctx, `
		SELECT t.name, (SELECT group_concat(name, ' ') FROM pragma_table_info(t.name)), t.sql LIKE '%AUTOINCREMENT%'
		FROM sqlite_schema AS t WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.rowid`, nil,
		func(rows store.Scanner) error {
			var t table
			var columns string
			err := rows.Scan(&t.name, &columns, &t.serial)
			t.columns = strings.Fields(columns)
			tables = append(tables, t)
			return err
		})
	return tables, err
}

// A target is a database that is being filled, within one transaction.
type target interface {
	store.Querier
	insert(ctx context.Context, t table, rows *sql.Rows) error
	setLastID(ctx context.Context, t table, id int64) error
}

// copyTo creates the source's format in an empty target, and copies one snapshot of every table.
func (s source) copyTo(ctx context.Context, to target, migrations store.Schema) error {
	snapshot, err := s.pool.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer snapshot.Rollback() //nolint:errcheck // nothing was written
	format, err := s.format(ctx, snapshot)
	if err != nil {
		return err
	}
	tables, err := tablesOf(ctx, format)
	if err != nil {
		return err
	}
	if err := migrations.Migrate(ctx, to, 0, format); err != nil {
		return err
	}
	for _, t := range tables {
		if err := s.copyTable(ctx, snapshot, to, t); err != nil {
			return fmt.Errorf("table %s: %w", t.name, err)
		}
	}
	return nil
}

func (s source) copyTable(ctx context.Context, snapshot *sql.Tx, to target, t table) error {
	if _, err := to.ExecContext(ctx, `DELETE FROM `+t.name); err != nil { // a migration may have added rows
		return err
	}
	rows, err := snapshot.QueryContext(ctx, `SELECT `+t.columnList()+` FROM `+t.name)
	if err != nil {
		return err
	}
	defer rows.Close()
	if err := errors.Join(to.insert(ctx, t, rows), rows.Err()); err != nil || !t.serial {
		return err
	}
	// The last id given out may belong to a row that has since been deleted, and must not be given again.
	lastID := `SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = $1`
	if s.postgres {
		// Without the right to read it, some versions give NULL, as they all do for a sequence that is unused.
		lastID = `SELECT CASE WHEN has_sequence_privilege(ids, 'SELECT, USAGE') THEN coalesce(pg_sequence_last_value(ids), 0) ELSE -1 END
			FROM pg_get_serial_sequence($1, 'id') AS ids`
	}
	var id int64
	if err := snapshot.QueryRowContext(ctx, lastID, t.name).Scan(&id); err != nil || id == 0 {
		return err
	}
	if id < 0 {
		return errors.New("this role may not read its last id: GRANT SELECT ON ALL SEQUENCES IN SCHEMA public to it, or back up as the owner")
	}
	return to.setLastID(ctx, t, id)
}

// scanValues reads a row of any columns.
func scanValues(rows store.Scanner, columns int) ([]any, error) {
	values, pointers := make([]any, columns), make([]any, columns)
	for i := range values {
		pointers[i] = &values[i]
	}
	return values, rows.Scan(pointers...)
}

func copyToSQLite(ctx context.Context, from source, file string) error {
	pool, err := connectSQLite(file)
	if err != nil {
		return err
	}
	defer pool.Close()
	tx, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := from.copyTo(ctx, sqliteTarget{tx}, store.SQLiteSchema); err != nil {
		_ = tx.Rollback() // the file is about to be removed
		return err
	}
	return tx.Commit()
}

type sqliteTarget struct{ *sql.Tx }

func (to sqliteTarget) insert(ctx context.Context, t table, rows *sql.Rows) error {
	placeholders := strings.Join(slices.Repeat([]string{"?"}, len(t.columns)), ", ")
	insert, err := to.PrepareContext(ctx, fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, t.name, t.columnList(), placeholders))
	if err != nil {
		return err
	}
	defer insert.Close()
	return store.EachRow(rows, func(rows store.Scanner) error {
		values, err := scanValues(rows, len(t.columns))
		if err == nil {
			_, err = insert.Exec(values...)
		}
		return err
	})
}

func (to sqliteTarget) setLastID(ctx context.Context, t table, id int64) error {
	_, err := to.ExecContext(ctx, `DELETE FROM sqlite_sequence WHERE name = $1; INSERT INTO sqlite_sequence VALUES ($1, $2)`, t.name, id)
	return err
}

func copyToPostgres(ctx context.Context, from source, location string) error {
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
		return from.copyTo(ctx, postgresTarget{db}, store.PostgresSchema)
	})
}

type postgresTarget struct{ *sql.Conn }

func (to postgresTarget) insert(ctx context.Context, t table, rows *sql.Rows) error {
	return to.Raw(func(raw any) error {
		db := raw.(*stdlib.Conn).Conn()
		described, err := db.Prepare(ctx, "", `SELECT `+t.columnList()+` FROM `+t.name)
		if err != nil {
			return err
		}
		_, err = db.CopyFrom(ctx, pgx.Identifier{t.name}, t.columns, pgx.CopyFromFunc(func() ([]any, error) {
			if !rows.Next() {
				return nil, rows.Err()
			}
			values, err := scanValues(rows, len(t.columns))
			for i, column := range described.Fields {
				if number, ok := values[i].(int64); ok && column.DataTypeOID == pgtype.BoolOID {
					values[i] = number != 0 // SQLite has no booleans
				}
			}
			return values, err
		}))
		return err
	})
}

func (to postgresTarget) setLastID(ctx context.Context, t table, id int64) error {
	_, err := to.ExecContext(ctx, `SELECT setval(pg_get_serial_sequence($1, 'id'), $2)`, t.name, id)
	return err
}
