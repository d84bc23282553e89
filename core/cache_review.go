package core

// Some hooks seldom read the same things twice, such as one that goes through a hand in
// order. Their paths only cost time and memory, so each hook's are reviewed now and then.
const (
	missesPerReview = 500
	// breakEven is the share of hits at which full paths save about as much as their misses cost.
	breakEven = 0.4
	// leastFullness counts for a hook whose paths stay empty, because they are too long to keep.
	leastFullness = 0.01
)

// hitRecord is how well a hook's paths have done since their last review.
type hitRecord struct {
	hits, misses int
	givenUp      bool // the hook is no longer cached
}

// fullness tells how much of their room a hook's paths have taken: 1 or more if there is none left.
func (r *Rules) fullness(h *hook) float64 {
	if r.cacheNodes > maxCacheNodes {
		return 1
	}
	return float64(h.pathNodes.used) / maxHookNodes
}

// countMiss notes that a hook's script had to run, and reviews its paths if that is due.
//
// Paths hit more often as they grow. Those that fall behind on the way to breakEven are
// given up. Those that have filled their room and then fall below it hold what play has
// left behind, such as the sets of cards in old hands, and start afresh.
func (r *Rules) countMiss(h *hook) {
	h.record.misses++
	if h.record.misses < missesPerReview {
		return
	}
	share, full := float64(h.record.hits)/float64(h.record.hits+h.record.misses), r.fullness(h)
	h.record = hitRecord{}
	if share >= breakEven*max(min(full, 1), leastFullness) {
		return
	}
	r.cacheNodes -= h.pathNodes.used
	h.paths, h.pathNodes, h.record.givenUp = nil, nodePool[pathEntry]{}, full < 1
}
