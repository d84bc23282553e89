package table

import "slices"

// maxRecent is small, because a set of rules holds a whole Lua sandbox and its
// caches: several megabytes at a table with hundreds of rules.
const maxRecent = 4

// recent is a cache of the few values that were last used. The zero value is empty.
type recent[K comparable, V any] struct {
	items []recentItem[K, V] // the latest first
}

type recentItem[K comparable, V any] struct {
	key   K
	value V
}

func (r *recent[K, V]) get(key K) (value V, ok bool) {
	for i, item := range r.items {
		if item.key == key {
			if i > 0 {
				copy(r.items[1:], r.items[:i])
				r.items[0] = item
			}
			return item.value, true
		}
	}
	return value, false
}

func (r *recent[K, V]) put(key K, value V) {
	kept := r.items[:min(len(r.items), maxRecent-1)]
	r.items = slices.Insert(kept, 0, recentItem[K, V]{key, value})
}
