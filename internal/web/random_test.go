package web_test

import (
	"crypto/sha256"
	"io"
	"math/rand/v2"
	"sync"
	"testing"
)

var randomByTest sync.Map

// seededRandom gives a test the same secrets on every run. Its sites share one source, so that their keys differ.
func seededRandom(t *testing.T) io.Reader {
	source, _ := randomByTest.LoadOrStore(t, &lockedReader{reader: rand.NewChaCha8(sha256.Sum256([]byte(t.Name())))})
	return source.(io.Reader)
}

// A lockedReader is safe for concurrent use.
type lockedReader struct {
	mu     sync.Mutex
	reader io.Reader
}

func (r *lockedReader) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.reader.Read(p)
}
