package queue

import (
	"context"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// What each side keeps of the inputs that no running job needs.
var cacheBytes = map[Part]int{Model: 1 << 30, Task: 64 << 20, State: 1 << 30}

// A Cache holds the most recently used inputs of jobs, by name. It is safe for concurrent use.
type Cache struct {
	fewest  int
	mu      sync.Mutex
	entries map[Part]*simplelru.LRU[string, *cached]
	bytes   map[Part]int
}

type cached struct {
	turn  chan struct{} // full while someone looks at value
	value any
	bytes int
}

// NewCache returns an empty cache, in which the last few inputs of each part stay however large they are.
func NewCache(fewest int) *Cache {
	c := &Cache{fewest: fewest, entries: map[Part]*simplelru.LRU[string, *cached]{}, bytes: map[Part]int{}}
	for part := range cacheBytes {
		// The only error is for a size below 1.
		c.entries[part], _ = simplelru.NewLRU(math.MaxInt, func(_ string, e *cached) { c.bytes[part] -= e.bytes })
	}
	return c
}

// Forget drops an input that will not be needed again.
func (c *Cache) Forget(part Part, name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries[part].Remove(name)
}

// Get returns the named input. If it is missing, one caller at a time tries to load it.
func (c *Cache) Get(ctx context.Context, part Part, name string, load func() (value any, bytes int, err error)) (any, error) {
	entries := c.entries[part]
	c.mu.Lock()
	e, ok := entries.Get(name)
	if !ok {
		e = &cached{turn: make(chan struct{}, 1)}
		entries.Add(name, e)
	}
	c.mu.Unlock()

	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if e.value != nil {
		return e.value, nil
	}
	value, bytes, err := load()
	if err != nil {
		return nil, err
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	entries.Remove(name)
	e.value, e.bytes = value, bytes
	entries.Add(name, e)
	c.bytes[part] += bytes
	for c.bytes[part] > cacheBytes[part] && entries.Len() > c.fewest {
		entries.RemoveOldest()
	}
	return value, nil
}
