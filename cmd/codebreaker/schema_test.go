package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// schemaOf lists a store's tables, columns, constraints and indexes.
func schemaOf(t *testing.T, location string) (parts []string) {
	query := `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL`
	if engines.IsURL(location) {
		query = `SELECT concat_ws(' ', table_name, rank() OVER (PARTITION BY table_name ORDER BY ordinal_position), column_name,
				data_type, collation_name, is_nullable, column_default, identity_generation)
				FROM information_schema.columns WHERE table_schema = 'public'
			UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
			UNION ALL SELECT conrelid::regclass || ' ' || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace`
	}
	rows, err := storetest.SQL(t, location).Query(query)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	for rows.Next() {
		var part string
		if err := rows.Scan(&part); err != nil {
			t.Fatal(err)
		}
		parts = append(parts, strings.Join(strings.Fields(part), " "))
	}
	if err := rows.Err(); err != nil {
		t.Fatal(err)
	}
	slices.Sort(parts)
	return parts
}

func TestTheMigrationsMakeTheSchemaThatEachReleaseMade(t *testing.T) {
	for format := 1; format <= store.LatestFormat(); format++ {
		storetest.Each(t, func(t *testing.T, released string) {
			schema, create := store.SQLiteSchema, storetest.SQLite
			if engines.IsURL(released) {
				schema, create = store.PostgresSchema, storetest.Postgres
			}
			restore(t, fmt.Sprint("testdata/formats/", format), released)
			made := create(t)
			if err := schema.Migrate(t.Context(), storetest.SQL(t, made), 0, format); err != nil {
				t.Fatal(err)
			}
			if got, want := schemaOf(t, made), schemaOf(t, released); !slices.Equal(got, want) || len(want) < 10 {
				t.Errorf("format %d: got\n%s\nwant\n%s", format, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		})
	}
}
