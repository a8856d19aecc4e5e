package server_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestABodyThatDoesNotArriveWholeIsTheClientsFault(t *testing.T) {
	const chunked = "Transfer-Encoding: chunked\r\n\r\n"
	s := newSite(t, storetest.SQLite(t), server.Config{})
	listening := httptest.NewUnstartedServer(s.Server)
	listening.Config.ReadTimeout = time.Second
	listening.Start()
	defer listening.Close()
	for name, test := range map[string]struct {
		rest   string
		hangUp bool
		status int
	}{
		"stalled":       {"Content-Length: 9\r\n\r\n{", false, http.StatusRequestTimeout},
		"cut short":     {"Content-Length: 9\r\n\r\n{", true, http.StatusBadRequest},
		"badly chunked": {chunked + "zz\r\n", false, http.StatusBadRequest},
		"too large": {
			fmt.Sprintf("%s%x\r\n%s\r\n0\r\n\r\n", chunked, api.MaxBody+1, strings.Repeat(" ", api.MaxBody+1)), false, http.StatusRequestEntityTooLarge,
		},
	} {
		conn, err := net.Dial("tcp", listening.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		fmt.Fprintf(conn, "POST /api/v1/games HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\n%s", s.key, test.rest)
		if test.hangUp {
			_ = conn.(*net.TCPConn).CloseWrite()
		}
		_ = conn.SetReadDeadline(time.Now().Add(time.Minute))
		reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		reply.Body.Close()
		if reply.StatusCode != test.status || reply.Header.Get("Content-Type") != "application/problem+json" {
			t.Errorf("%s: got %s %v, want %d", name, reply.Status, reply.Header, test.status)
		}
	}
}
