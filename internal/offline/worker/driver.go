//go:build js

package main

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"math"
	"strconv"
	"syscall/js"

	"codebreaker.example/codebreaker.git/internal/game"
)

// unsaved is the reason for refusing a change that the browser would not store.
const unsaved game.Reason = "unsaved"

// maxSafeInteger is the last of the integers that a JavaScript number holds without a gap.
const maxSafeInteger = 1<<53 - 1

// A connection is a driver of database/sql for the one Database of database.js. It is its own connector and transaction.
type connection struct{ db js.Value }

func (c connection) Connect(context.Context) (driver.Conn, error) { return c, nil }
func (c connection) Open(string) (driver.Conn, error)             { return c, nil }
func (c connection) Driver() driver.Driver                        { return c }
func (connection) Close() error                                   { return nil }

func (c connection) Prepare(query string) (driver.Stmt, error) {
	return statement{c.db, js.ValueOf(query)}, nil
}

func (c connection) Begin() (driver.Tx, error) { return c, c.run(`BEGIN`) }
func (c connection) Rollback() error           { return c.run(`ROLLBACK`) }

// Commit returns once the browser has stored the transaction. If it would not, the transaction is undone.
func (c connection) Commit() error {
	if err := c.run(`COMMIT`); err != nil {
		return errors.Join(err, c.Rollback())
	}
	if problem := await(c.db.Call("save")).String(); problem != "" {
		return unsaved.Because("%s", problem)
	}
	return nil
}

func (c connection) run(query string) error {
	_, err := statement{c.db, js.ValueOf(query)}.Exec(nil)
	return err
}

type statement struct{ db, query js.Value }

func (statement) Close() error  { return nil }
func (statement) NumInput() int { return -1 }

func (s statement) Exec(args []driver.Value) (driver.Result, error) {
	changed, err := s.call("exec", args)
	if err != nil {
		return nil, err
	}
	return driver.RowsAffected(changed.Int()), nil
}

func (s statement) Query(args []driver.Value) (driver.Rows, error) {
	result, err := s.call("query", args)
	if err != nil {
		return nil, err
	}
	cells := result.Get("cells")
	return &rows{columns: result.Get("columns").Int(), cells: cells, length: cells.Length()}, nil
}

// call makes an error of what a method of the Database throws.
func (s statement) call(method string, args []driver.Value) (result js.Value, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case js.Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	values := []any{s.query}
	for _, arg := range args {
		values = append(values, toJS(arg))
	}
	return s.db.Call(method, values...), nil
}

// rows are a whole result, one cell after another.
type rows struct {
	cells                 js.Value
	columns, length, next int
}

func (r *rows) Columns() []string { return make([]string, r.columns) }
func (*rows) Close() error        { return nil }

func (r *rows) Next(row []driver.Value) error {
	if r.next == r.length {
		return io.EOF
	}
	for i := range row {
		row[i] = fromJS(r.cells.Index(r.next))
		r.next++
	}
	return nil
}

func toJS(value driver.Value) any {
	switch value := value.(type) {
	case []byte:
		return jsBytes(value)
	case int64:
		if value > maxSafeInteger || value < -maxSafeInteger {
			return js.Global().Call("BigInt", strconv.FormatInt(value, 10))
		}
	}
	return value
}

func fromJS(value js.Value) driver.Value {
	switch value.Type() {
	case js.TypeString:
		return value.String()
	case js.TypeNumber:
		if number := value.Float(); number != math.Trunc(number) || math.Abs(number) > maxSafeInteger {
			return number
		}
		return int64(value.Float())
	case js.TypeObject:
		return goBytes(value)
	default:
		return nil
	}
}
