package request

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"time"

	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// MaxImport is the most bytes that an import may have.
const MaxImport = 32 << 20

// exportTimeout replaces the server's write timeout for an export. It lets 50,000 games through at 1 Mbit/s.
const exportTimeout = 5 * time.Minute

// SendExport answers with an export. A failure on the way is logged, and breaks the connection.
func SendExport(w http.ResponseWriter, r *http.Request, export history.Export, log *slog.Logger) {
	w.Header().Set("Content-Type", "application/json")
	connection := http.NewResponseController(w) // its calls fail only where there is no connection, as in a test
	_ = connection.SetWriteDeadline(time.Now().Add(exportTimeout))
	if err := wire.WriteExport(w, export, Origin(r)); err != nil && r.Context().Err() == nil {
		log.Error("export failed", "error", err)
		_ = connection.SetWriteDeadline(time.Now()) // the status has been sent, so only a broken connection can tell the caller
	}
}

// ReadUpload reads an export from a request's body. A body that does not arrive whole is refused.
func ReadUpload(body io.Reader) (history.Import, error) {
	file, err := wire.ReadExport(body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return file, play.TooLarge.Because("Nothing was added from that file, because it is over the limit of %d MiB.", MaxImport>>20)
	}
	if err != nil && !errors.Is(err, play.InvalidRequest) {
		return file, play.InvalidRequest.Because("Nothing was added from that file, because only part of it arrived. Try again.")
	}
	return file, err
}
