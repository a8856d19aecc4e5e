package storetest

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

// Password is in the URL of every PostgreSQL store, so that tests can check that it is never printed.
const Password = "open-sesame"

// A Server is a throwaway PostgreSQL. It listens only on a socket in its own folder.
type Server struct {
	programs, folder string
	options          []string
	running          *exec.Cmd
	databases        atomic.Int64
}

// NewServer starts a server with the default durability for one test, which may crash it.
func NewServer(tb testing.TB) *Server {
	tb.Helper()
	s, err := create(installed(tb))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(s.remove)
	return s
}

// installed finds the folder of PostgreSQL's programs, or ends the test.
func installed(tb testing.TB) string {
	tb.Helper()
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		return filepath.Dir(debian[len(debian)-1])
	}
	initdb, err := exec.LookPath("initdb")
	if err != nil {
		testenv.Missing(tb, "PostgreSQL is not installed")
	}
	return filepath.Dir(initdb)
}

func create(programs string, options ...string) (*Server, error) {
	folder, err := os.MkdirTemp("", "postgres") // short, as a socket's path must be
	if err != nil {
		return nil, err
	}
	s := &Server{programs: programs, folder: folder, options: options}
	if err := handOver(folder); err != nil {
		return s, err
	}
	if out, err := s.command("initdb", "--username=player", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync").CombinedOutput(); err != nil {
		return s, fmt.Errorf("initdb: %w\n%s", err, out)
	}
	return s, s.Start()
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.programs, program), append([]string{"-D", filepath.Join(s.folder, "data")}, args...)...)
	cmd.Dir, cmd.SysProcAttr = s.folder, unprivileged()
	return cmd
}

// Start returns once the server takes connections.
func (s *Server) Start() error {
	s.running = s.command("postgres", append([]string{"-k", s.folder, "-c", "listen_addresses="}, s.options...)...)
	if err := s.running.Start(); err != nil {
		return err
	}
	return await(s.url("postgres"))
}

// await returns once a database answers.
func await(location string) error {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if err := execute(location, "SELECT"); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}

// Crash stops the server with no checkpoint, so that it has to recover from its log.
func (s *Server) Crash() {
	if s.running != nil && s.running.Process != nil {
		_ = s.running.Process.Signal(syscall.SIGQUIT)
		_ = s.running.Wait()
	}
}

func (s *Server) remove() {
	s.Crash()
	os.RemoveAll(s.folder)
}

// Database is the URL of a new, empty database.
func (s *Server) Database(tb testing.TB) string {
	tb.Helper()
	name := fmt.Sprint("store", s.databases.Add(1))
	if err := execute(s.url("postgres"), "CREATE DATABASE "+name); err != nil {
		tb.Fatal(err)
	}
	return s.url(name)
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://player:%s@/%s?host=%s", Password, database, url.QueryEscape(s.folder))
}

func execute(location, statement string) error {
	db, err := sql.Open("pgx", location)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(context.Background(), statement)
	return errors.Join(err, db.Close())
}

// SQL opens a store's database directly until the test ends, to see or to set what no front end can.
func SQL(tb testing.TB, location string) *sql.DB {
	tb.Helper()
	driver, source := "pgx", location
	if !engines.IsURL(location) {
		driver, source = "sqlite", location+"?_pragma=busy_timeout(30000)"
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	return db
}
