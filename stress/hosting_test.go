//go:build unix

package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

// get gives the status of a page, or zero if there is no answer.
func (p *process) get(path string) int {
	reply, err := http.Get(p.site + path)
	if err != nil {
		return 0
	}
	defer reply.Body.Close()
	_, _ = io.Copy(io.Discard, reply.Body)
	return reply.StatusCode
}

// serveAfter is [serve] in a shell that first runs a command.
func serveAfter(t *testing.T, setup, location string) *process {
	t.Helper()
	args := append([]string{"-c", setup + `; exec "$0" "$@"`}, serveCommand(t, location).Args...)
	return listening(t, exec.CommandContext(t.Context(), "sh", args...))
}

func TestAHangUpStopsTheServerUnlessItIsIgnored(t *testing.T) {
	plain, nohup := serve(t, storetest.SQLite(t)), serveAfter(t, `trap '' HUP`, storetest.SQLite(t))
	must(t, nohup.Process.Signal(syscall.SIGHUP))
	if !signal.Ignored(syscall.SIGHUP) { // as it is if the tests themselves run under nohup
		must(t, plain.Process.Signal(syscall.SIGHUP))
		must(t, plain.Wait())
	}
	newBots(t, nohup.site, 20)
}

func TestTheServerOutlivesItsLog(t *testing.T) {
	reader, writer, err := os.Pipe()
	must(t, err)
	cmd := serveCommand(t, storetest.SQLite(t))
	cmd.Stderr = writer
	server := listening(t, cmd)
	must(t, errors.Join(reader.Close(), writer.Close()))
	newBots(t, server.site, 20)
}

func TestAFullDiskConfirmsNothing(t *testing.T) {
	location := storetest.SQLite(t)
	server := serveAfter(t, `ulimit -f 5000`, location) // a few megabytes for each file
	bots := newBots(t, server.site, 1)
	var err error
	for moves := 0; err == nil && moves < 10_000; moves++ {
		_, err = bots[0].move(t.Context())
	}
	if ready := server.get("/readyz"); !errors.Is(err, status(http.StatusServiceUnavailable)) || ready != http.StatusServiceUnavailable {
		t.Errorf("a move got %v and /readyz %d, want 503 from both", err, ready)
	}
	audit(t, bots, serve(t, location).site)
}

func TestTheAssistantWorksInBoundedMemory(t *testing.T) {
	server := serve(t, storetest.SQLite(t))
	ctx, leave := context.WithTimeout(t.Context(), 2*time.Second)
	defer leave()
	var visitors sync.WaitGroup
	for range 40 {
		r, err := http.NewRequestWithContext(ctx, http.MethodGet, server.site+"/assistant?pegs=6&colors=10"+strings.Repeat("&clue=ABCDEF%3D1,1", 30), nil)
		must(t, err)
		visitors.Go(func() {
			if reply, err := http.DefaultClient.Do(r); err == nil {
				reply.Body.Close()
			}
		})
	}
	visitors.Wait()
	if peak := server.peakMB(t); peak > 250 {
		t.Errorf("it took %.0f MB", peak)
	}
}

func TestTheAssistantCanBeTurnedOff(t *testing.T) {
	location := storetest.SQLite(t)
	got := fmt.Sprint(serve(t, location).get("/assistant"), serve(t, location, "--assistant=false").get("/assistant"))
	if got != "200 404" {
		t.Errorf("with and without the assistant, its page gave %s", got)
	}
}

// Games and players expire while their neighbours are being played, and two servers sweep at once.
func TestExpiryAndPlayGoOnTogether(t *testing.T) {
	testenv.SkipUnlessCI(t)
	storetest.Each(t, func(t *testing.T, location string) {
		var (
			logs    [2]strings.Builder
			servers []*process
			playing sync.WaitGroup
		)
		for i := range logs {
			cmd := serveCommand(t, location, "--keep", "1s", "--log-level", "warn")
			cmd.Stderr = &logs[i]
			servers = append(servers, listening(t, cmd))
		}
		end := time.Now().Add(3 * time.Second)
		for i, b := range newBots(t, servers[0].site, 16) {
			playing.Go(func() {
				for moves := 0; time.Now().Before(end); moves++ {
					b.site = servers[moves%2].site
					if moves%(i+3) == 0 {
						b.game = "" // left to expire
					}
					_, err := b.move(t.Context())
					if refused, ok := errors.AsType[status](err); err != nil && (!ok || refused >= http.StatusInternalServerError) {
						t.Error(err)
						return
					}
				}
			})
		}
		playing.Wait()
		for i, server := range servers {
			server.kill()
			if logs[i].Len() > 0 {
				t.Errorf("a server logged %s", &logs[i])
			}
		}
	})
}

func TestTheDocumentedRestoreGivesTheStoreToItsService(t *testing.T) {
	manual, err := os.ReadFile("../docs/hosting.md")
	must(t, err)
	script := regexp.MustCompile(`(?s)systemctl stop.*?systemctl start.*?\n`).FindString(string(manual))
	if runtime.GOOS != "linux" || os.Geteuid() != 0 {
		t.Skip("the script is for root on Linux")
	}
	const serviceUser = 65534
	work, state := t.TempDir(), t.TempDir()
	must(t, os.Chown(state, serviceUser, serviceUser))
	filled(t, filepath.Join(work, "monday.db"), 3, 0)
	location := filled(t, filepath.Join(state, "codebreaker.db"), 5, 0)

	program := command(t, "codebreaker").Path
	restore := exec.CommandContext(t.Context(), "sh", "-ec",
		`systemctl() { :; }; codebreaker() { "$0" "$@"; }; `+strings.ReplaceAll(script, "/var/lib/codebreaker", state), program)
	restore.Dir = work
	if out, err := restore.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	info, err := os.Stat(location)
	must(t, err)
	var games int
	must(t, storetest.SQL(t, location).QueryRow(`SELECT count(*) FROM games`).Scan(&games))
	if owner := info.Sys().(*syscall.Stat_t).Uid; owner != serviceUser || games != 3 {
		t.Errorf("the store belongs to user %d and has %d games", owner, games)
	}
}
