package store

import (
	"context"
	"database/sql/driver"
	"encoding/json"
	"time"
)

// A View reads the store on behalf of one call.
type View struct {
	ctx   context.Context
	store *Store
	conn  Conn
}

// A Tx reads and writes within [Store.Update].
type Tx struct{ View }

func (tx Tx) exec(query string, args ...any) error {
	_, err := tx.change(query, args...)
	return err
}

// change runs a statement and counts the rows that it changed.
func (tx Tx) change(query string, args ...any) (int, error) {
	ctx, cancel := context.WithTimeout(tx.ctx, Timeout)
	defer cancel()
	result, err := tx.conn.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, tx.store.failure(err)
	}
	changed, err := result.RowsAffected()
	return int(changed), tx.store.failure(err)
}

// each visits the rows of a query.
func (v View) each(visit func(Scanner) error, query string, args ...any) error {
	if err := v.ctx.Err(); err != nil { // SQLite would read on for a caller who has left
		return v.store.failure(err)
	}
	return v.store.failure(EachRow(v.ctx, v.conn, visit, query, args...))
}

// all scans every row of a query.
func all[T any](v View, scan func(Scanner) (T, error), query string, args ...any) (found []T, err error) {
	err = v.each(func(rows Scanner) error {
		item, err := scan(rows)
		found = append(found, item)
		return err
	}, query, args...)
	return found, err
}

// one scans the only row of a query, or gives [ErrMissing].
func one[T any](v View, scan func(Scanner) (T, error), query string, args ...any) (item T, err error) {
	found, err := all(v, scan, query, args...)
	if err != nil {
		return item, err
	}
	if len(found) == 0 {
		return item, ErrMissing
	}
	return found[0], nil
}

func scanValue[T any](rows Scanner) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// millis is a time as its column holds it: Unix milliseconds, or NULL for the zero time.
func millis(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UnixMilli()
}

// instant is a column of [millis].
type instant struct{ *time.Time }

func (i instant) Value() (driver.Value, error) { return millis(*i.Time), nil }

func (i instant) Scan(column any) error {
	if ms, ok := column.(int64); ok {
		*i.Time = time.UnixMilli(ms).UTC()
	}
	return nil
}

// asJSON is a column that holds a value as JSON, or NULL for nil.
type asJSON struct{ value any }

func (j asJSON) Value() (driver.Value, error) {
	encoded, err := json.Marshal(j.value)
	if string(encoded) == "null" {
		return nil, nil
	}
	return string(encoded), err
}

func (j asJSON) Scan(column any) error {
	if text, ok := column.(string); ok {
		return json.Unmarshal([]byte(text), j.value)
	}
	return nil
}
