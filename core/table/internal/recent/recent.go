// Package recent is a tiny cache for values that are large and slow to make.
package recent

import "slices"

// capacity is small, because a set of rules holds a whole Lua sandbox and its
// caches: several megabytes at a table with hundreds of rules.
const capacity = 4

// Cache holds the few values that were last used. The zero value is empty.
type Cache[K comparable, V any] struct {
	items []item[K, V] // the latest first
}

type item[K comparable, V any] struct {
	key   K
	value V
}

// Get gives the value for a key, and makes it the latest.
func (c *Cache[K, V]) Get(key K) (value V, ok bool) {
	for i, held := range c.items {
		if held.key == key {
			if i > 0 {
				copy(c.items[1:], c.items[:i])
				c.items[0] = held
			}
			return held.value, true
		}
	}
	return value, false
}

// Put adds a value, and drops the oldest if there is no room.
func (c *Cache[K, V]) Put(key K, value V) {
	kept := c.items[:min(len(c.items), capacity-1)]
	c.items = slices.Insert(kept, 0, item[K, V]{key, value})
}
