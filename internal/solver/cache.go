// This file is the bounded cache through which all callers share candidates, guess tables and results.

package solver

import (
	"container/list"
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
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
	entries map[K]*list.Element
	recent  list.List // of the entries, the most recently used first
	bytes   int
}

type cacheEntry[K comparable, V any] struct {
	key   K
	bytes int

	turn     *semaphore.Weighted // guards the rest; unlike with a mutex, a caller can stop waiting
	value    V
	computed bool
}

// entryBytes is about the size of an entry and its links.
const entryBytes = 320

func newCache[K comparable, V any](maxBytes int) *cache[K, V] {
	return &cache[K, V]{maxBytes: maxBytes, entries: map[K]*list.Element{}}
}

// get returns the value for a key, and calls compute for the value and its size if no other caller has.
// If the context ends, it fails, and what compute returned is dropped: a caller that was waiting then takes over.
func (c *cache[K, V]) get(ctx context.Context, key K, compute func() (V, int)) (none V, _ error) {
	entry := c.use(key, 0)
	if Checkpoint(ctx) != nil || entry.turn.Acquire(ctx, 1) != nil {
		return none, ctx.Err()
	}
	defer entry.turn.Release(1)
	if !entry.computed {
		value, bytes := compute()
		if ctx.Err() != nil {
			return none, ctx.Err()
		}
		entry.value, entry.computed = value, true
		c.use(key, bytes)
	}
	return entry.value, nil
}

// use finds or makes the entry for a key, puts it first, and counts it as at least the size of some value.
func (c *cache[K, V]) use(key K, valueBytes int) *cacheEntry[K, V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries[key] == nil {
		c.entries[key] = c.recent.PushFront(&cacheEntry[K, V]{key: key, turn: semaphore.NewWeighted(1)})
	}
	c.recent.MoveToFront(c.entries[key])
	entry := c.entries[key].Value.(*cacheEntry[K, V])
	more := max(0, entryBytes+valueBytes-entry.bytes)
	entry.bytes += more
	c.bytes += more
	c.shrinkTo(c.maxBytes)
	return entry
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
