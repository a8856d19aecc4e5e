package server_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// A pipeListener accepts connections made in memory, whose deadlines follow the clock of [synctest].
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l pipeListener) Close() error { close(l); return nil }
func (pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

// A connFrom is a connection from a made-up address.
type connFrom struct {
	net.Conn
	address string
}

func (c connFrom) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(c.address)} }

func TestStalledUploadsHoldUpNobodyElse(t *testing.T) {
	const (
		school, home, club = "192.0.2.1", "192.0.2.2", "192.0.2.3"
		stall, trickle     = time.Minute, 10 * time.Second
		small, large       = 0, 1 << 10
	)
	synctest.Test(t, func(t *testing.T) {
		s, listener := newSite(t, storetest.SQLite(t), server.Config{}), make(pipeListener)
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		defer running.Wait()
		defer stop()
		running.Go(func() { _ = s.Server.Run(ctx, listener, nil) })

		newKey := func() string {
			var player wire.Key
			_ = json.Unmarshal(s.want(201, "POST /api/v1/players", "").Body.Bytes(), &player)
			return player.Key
		}
		// upload sends an export, with a pause after each of its last bytes, and tells of its status and how long that took.
		upload := func(address, key string, records int, pause time.Duration) <-chan string {
			start := `{"padding":[` + strings.Repeat(`"`+strings.Repeat("x", 1<<10)+`",`, records) + `0],`
			const file = ` "games":[]}`
			conn, accepted := net.Pipe()
			listener <- connFrom{accepted, address}
			began, outcome := time.Now(), make(chan string, 1)
			running.Go(func() {
				fmt.Fprintf(conn, "POST /api/v1/me/import HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"+
					"Authorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s", key, len(start)+len(file), start)
				for _, b := range []byte(file) {
					if _, err := conn.Write([]byte{b}); err != nil {
						return
					}
					time.Sleep(pause)
				}
			})
			running.Go(func() {
				defer conn.Close()
				reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
				if err != nil {
					outcome <- err.Error()
					return
				}
				defer reply.Body.Close()
				outcome <- fmt.Sprint(reply.StatusCode, " after ", time.Since(began))
			})
			synctest.Wait()
			return outcome
		}
		expect := func(what string, outcome <-chan string, want string) {
			if got := <-outcome; got != want {
				t.Errorf("%s: got %s, want %s", what, got, want)
			}
		}

		stalled := upload(school, s.key, small, stall)
		for range 3 {
			upload(school, s.key, small, stall)
		}
		expect("beside one player's four uploads", upload(school, newKey(), small, 0), "200 after 0s")
		for _, address := range []string{school, club} {
			for _, size := range []int{large, large, small, small, small} {
				upload(address, newKey(), size, trickle)
			}
		}
		expect("a large file beside two addresses' many players", upload(home, newKey(), large, 0), "200 after 0s")
		for _, address := range []string{"192.0.2.4", "192.0.2.5"} {
			upload(address, newKey(), large, trickle)
		}
		expect("a small file beside as many large ones as there may be", upload(home, newKey(), small, 0), "200 after 0s")
		expect("one more large file", upload(home, newKey(), large, 0), "503 after 10s")
		expect("a stalled upload", stalled, "422 after 20s")
		expect("a slow upload", upload(home, newKey(), small, trickle), "200 after 1m50s")
	})
}
