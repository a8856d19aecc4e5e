package engines

import (
	"context"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/store"
)

// A keyedMutex has one mutex for each key. Its zero value is ready to use.
type keyedMutex[K comparable] struct {
	held sync.Map // by key, a channel that is closed on unlocking
}

// lock gives [store.ErrLocked] if the key is still held after the [store.Timeout].
func (m *keyedMutex[K]) lock(ctx context.Context, key K) (unlock func(), err error) {
	unlocked, deadline := make(chan struct{}), time.Now().Add(store.Timeout)
	for {
		holder, held := m.held.LoadOrStore(key, unlocked)
		if !held {
			return func() {
				m.held.Delete(key)
				close(unlocked)
			}, nil
		}
		select {
		case <-holder.(chan struct{}):
		case <-time.After(time.Until(deadline)):
			return nil, store.ErrLocked
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
