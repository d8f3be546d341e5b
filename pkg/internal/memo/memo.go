// Package memo remembers the results of costly calls.
package memo

import "sync"

// Map computes the value of each key once, and those of different keys in
// parallel. The zero Map is ready for concurrent use.
type Map[K comparable, V any] struct {
	mutex   sync.RWMutex
	entries map[K]*entry[V]
}

type entry[V any] struct {
	once  sync.Once
	value V
	err   error
}

// Get returns what compute returned on the first call with this key.
func (m *Map[K, V]) Get(key K, compute func() (V, error)) (V, error) {
	m.mutex.RLock()
	e := m.entries[key]
	m.mutex.RUnlock()
	if e == nil {
		e = m.insert(key)
	}
	e.once.Do(func() { e.value, e.err = compute() })
	return e.value, e.err
}

func (m *Map[K, V]) insert(key K) *entry[V] {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.entries == nil {
		m.entries = map[K]*entry[V]{}
	}
	if m.entries[key] == nil {
		m.entries[key] = new(entry[V])
	}
	return m.entries[key]
}
