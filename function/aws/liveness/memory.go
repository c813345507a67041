package liveness

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A memory keeps so many values for so long. The library's expiring cache starts a goroutine that never ends.
type memory[K comparable, V any] struct {
	cache *lru.Cache[K, remembered[V]]
	lasts time.Duration
}

type remembered[V any] struct {
	value V
	until time.Time
}

func newMemory[K comparable, V any](size int, lasts time.Duration) memory[K, V] {
	cache, _ := lru.New[K, remembered[V]](size) // fails only for a size below one
	return memory[K, V]{cache, lasts}
}

func (m memory[K, V]) put(key K, value V) {
	m.cache.Add(key, remembered[V]{value, time.Now().Add(m.lasts)})
}

func (m memory[K, V]) get(key K) (value V, ok bool) {
	if found, ok := m.cache.Get(key); ok && time.Now().Before(found.until) {
		return found.value, true
	}
	return value, false
}
