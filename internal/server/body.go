package server

import (
	"io"
	"net/http"
	"time"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// importTimeout replaces the read and write timeouts for an import. It lets the largest through at 1 Mbit/s.
const importTimeout = 5 * time.Minute

// limitBody caps a request's body, and returns the cap. Only an import may be large or slow.
func limitBody(w http.ResponseWriter, r *http.Request) int64 {
	limit := int64(api.MaxBody)
	if r.Method == http.MethodPost && (r.URL.Path == wire.Prefix+"/me/import" || r.URL.Path == "/account/import") {
		limit = request.MaxImport
		connection, deadline := http.NewResponseController(w), time.Now().Add(importTimeout)
		_ = connection.SetWriteDeadline(deadline.Add(writeTimeout)) // it fails only where there is no connection, as in a test
		r.Body = slowBody{r.Body, connection, deadline}
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	return limit
}

// A slowBody may go on arriving until its deadline, so long as it never pauses for readTimeout.
type slowBody struct {
	io.ReadCloser
	connection *http.ResponseController
	deadline   time.Time
}

func (b slowBody) Read(p []byte) (int, error) {
	_ = b.connection.SetReadDeadline(time.Now().Add(min(readTimeout, time.Until(b.deadline))))
	return b.ReadCloser.Read(p)
}
