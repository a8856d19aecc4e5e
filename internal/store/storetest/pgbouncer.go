package storetest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"codebreaker.example/codebreaker.git/internal/testenv"
)

// PgBouncer is the location of a new store behind PgBouncer, which shares two connections in transaction mode.
func PgBouncer(tb testing.TB) string {
	tb.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil {
		testenv.Missing(tb, "PgBouncer is not installed")
	}
	database := Postgres(tb)
	folder, err := os.MkdirTemp(shared.server.folder, "pgbouncer") //nolint:usetesting // a socket's path must be short
	if err != nil {
		tb.Fatal(err)
	}
	const port = 6432 // it only names the socket
	config := filepath.Join(folder, "pgbouncer.ini")
	settings := fmt.Appendf(nil, `[databases]
* = host=%s user=player
[pgbouncer]
unix_socket_dir = %s
listen_port = %d
auth_type = any
pool_mode = transaction
default_pool_size = 2
`, shared.server.folder, folder, port)
	cmd := exec.CommandContext(tb.Context(), program, config)
	cmd.SysProcAttr = unprivileged()
	if err := errors.Join(os.WriteFile(config, settings, 0o600), handOver(config), handOver(folder), cmd.Start()); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = cmd.Wait() })
	location := fmt.Sprintf("%s/%s&port=%d", database, filepath.Base(folder), port) // the URL ends with the socket's folder
	if err := await(location); err != nil {
		tb.Fatal(err)
	}
	return location
}
