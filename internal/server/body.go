package server

import (
	"io"
	"net/http"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/web"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// importTimeout replaces the read and write timeouts for an import. It lets the largest through at 1 Mbit/s.
const importTimeout = 5 * time.Minute

// largeBodies holds the limits of the paths that take more than [api.MaxBody].
var largeBodies = map[string]int64{
	wire.Prefix + "/me/import": request.MaxImport,
	"/account/import":          request.MaxImport,
	"/teachers":                4 * web.MaxPaste, // a form can triple its text
}

// limitBody caps a request's body, and returns the cap. Only an import or a paste of replies may be large or slow.
func limitBody(w http.ResponseWriter, r *http.Request) int64 {
	limit := int64(api.MaxBody)
	connection, deadline := http.NewResponseController(w), time.Now().Add(importTimeout)
	if large, ok := largeBodies[r.URL.Path]; ok && r.Method == http.MethodPost {
		limit = large
		_ = connection.SetWriteDeadline(deadline.Add(writeTimeout)) // it fails only where there is no connection, as in a test
		r.Body = slowBody{r.Body, connection, deadline}
	}
	if strings.HasPrefix(r.URL.Path, play.ChallengePath) || strings.HasPrefix(r.URL.Path, wire.Prefix+"/challenges/") {
		_ = connection.SetWriteDeadline(deadline) // grading a whole round may take longer than a reply usually has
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
