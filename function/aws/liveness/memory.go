package liveness

import (
	"time"

	"github.com/jellydator/ttlcache/v3"
)

// newMemory returns a cache that keeps so many values, each for so long after it was set. Nobody calls
// Start, whose goroutine would never end: an expired value is hidden at once, and dropped when room is needed.
func newMemory[K comparable, V any](capacity uint64, lasts time.Duration) *ttlcache.Cache[K, V] {
	return ttlcache.New(
		ttlcache.WithCapacity[K, V](capacity),
		ttlcache.WithTTL[K, V](lasts),
		ttlcache.WithDisableTouchOnHit[K, V](),
	)
}
