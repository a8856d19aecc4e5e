package store

import (
	"context"
	"sync"
	"time"
)

// A keyedMutex has one mutex for each key. Its zero value is ready to use.
type keyedMutex[K comparable] struct {
	held sync.Map // by key, a channel that is closed on unlocking
}

// lock gives [ErrLocked] if the key is still held after the [timeout].
func (m *keyedMutex[K]) lock(ctx context.Context, key K) (unlock func(), err error) {
	unlocked, deadline := make(chan struct{}), time.Now().Add(timeout)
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
			return nil, ErrLocked
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
