// Package recent has a map that forgets its oldest entries.
package recent

// A Map keeps at least the last so many entries that were put, and at most twice that many. It is not safe for concurrent use.
type Map[K comparable, V any] struct {
	size       int
	young, old map[K]V
}

// New returns a map that keeps at least size entries.
func New[K comparable, V any](size int) *Map[K, V] {
	return &Map[K, V]{size: size, young: map[K]V{}, old: map[K]V{}}
}

// Get returns a key's value, if that is still kept.
func (m *Map[K, V]) Get(key K) (value V, ok bool) {
	if value, ok := m.young[key]; ok {
		return value, true
	}
	value, ok = m.old[key]
	return value, ok
}

// Put sets a key's value.
func (m *Map[K, V]) Put(key K, value V) {
	if len(m.young) >= m.size {
		clear(m.old)
		m.young, m.old = m.old, m.young
	}
	m.young[key] = value
}
