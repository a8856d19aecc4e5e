// This file is the bounded cache through which all callers share candidates, guess tables and results.

package solver

import (
	"container/list"
	"context"
	"sync"
)

// The caches of the process. Each value depends on its key alone, so they change only how long an answer takes.
var (
	sharedCodes   = newCache[shape, []code](16 << 20)         // all the codes of a board; room for the largest
	sharedTables  = newCache[tableKey, *guessTable](24 << 20) // room for the tables of one search
	sharedResults = newCache[resultKey, result](8 << 20)      // about 25,000 positions
)

// ClearCaches drops all that earlier calls left for later ones. It is for benchmarks.
func ClearCaches() {
	sharedCodes.clear()
	sharedTables.clear()
	sharedResults.clear()
}

// A cache keeps the most recently used values that fit its size. Callers
// that want a value while it is being computed wait for it. It is safe for concurrent use.
type cache[K comparable, V any] struct {
	maxBytes int

	mu      sync.Mutex
	entries map[K]*cacheEntry[K, V]
	recent  list.List // of the computed entries, the most recently used first
	bytes   int
}

type cacheEntry[K comparable, V any] struct {
	key     K
	value   V
	bytes   int
	done    chan struct{} // closed when the computation ends, with or without a value
	element *list.Element // nil until there is a value
}

func newCache[K comparable, V any](maxBytes int) *cache[K, V] {
	return &cache[K, V]{maxBytes: maxBytes, entries: map[K]*cacheEntry[K, V]{}}
}

// get returns the value for a key, and calls compute for the value and its size if no other caller has.
// If the context ends, it fails, and what compute returned is dropped: a caller that was waiting then takes over.
func (c *cache[K, V]) get(ctx context.Context, key K, compute func() (V, int)) (none V, _ error) {
	for Checkpoint(ctx) == nil {
		c.mu.Lock()
		entry, ok := c.entries[key]
		switch {
		case !ok:
			entry = &cacheEntry[K, V]{key: key, done: make(chan struct{})}
			c.entries[key] = entry
			c.mu.Unlock()
			return c.fill(ctx, entry, compute)
		case entry.element != nil:
			c.recent.MoveToFront(entry.element)
			c.mu.Unlock()
			return entry.value, nil
		}
		c.mu.Unlock()
		select {
		case <-entry.done:
		case <-ctx.Done():
		}
	}
	return none, ctx.Err()
}

// fill computes an entry's value and stores it. If that fails, even by a panic, it removes the entry.
func (c *cache[K, V]) fill(ctx context.Context, entry *cacheEntry[K, V], compute func() (V, int)) (none V, _ error) {
	computed := false
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		close(entry.done)
		if !computed {
			delete(c.entries, entry.key)
			return
		}
		entry.element = c.recent.PushFront(entry)
		c.bytes += entry.bytes
		c.shrinkTo(c.maxBytes)
	}()
	entry.value, entry.bytes = compute()
	if err := ctx.Err(); err != nil {
		return none, err
	}
	computed = true
	return entry.value, nil
}

func (c *cache[K, V]) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shrinkTo(0)
}

// shrinkTo drops the least recently used values. The caller holds the lock.
func (c *cache[K, V]) shrinkTo(bytes int) {
	for c.bytes > bytes {
		oldest := c.recent.Remove(c.recent.Back()).(*cacheEntry[K, V])
		delete(c.entries, oldest.key)
		c.bytes -= oldest.bytes
	}
}
