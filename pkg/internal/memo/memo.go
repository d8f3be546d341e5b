// Package memo remembers the results of costly calls.
package memo

import "sync"

// Map computes the value of each key once, and those of different keys in
// parallel. The zero Map is ready for concurrent use.
type Map[K comparable, V any] struct{ calls sync.Map }

// Get returns what compute returned on the first call with this key.
func (m *Map[K, V]) Get(key K, compute func() (V, error)) (V, error) {
	call, ok := m.calls.Load(key)
	if !ok {
		call, _ = m.calls.LoadOrStore(key, sync.OnceValues(compute))
	}
	return call.(func() (V, error))()
}
