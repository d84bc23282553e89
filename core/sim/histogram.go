package sim

import "slices"

// halfSlots is how many slots a histogram has on either side of zero.
const halfSlots = 2000

// histogram counts scores in a fixed amount of memory. At first each slot counts
// one score. When a score is out of range, every slot becomes ten times as wide.
type histogram struct {
	zoom   int // a slot spans 10 to this power
	counts [2 * halfSlots]int64
}

func (h *histogram) add(score, count int64) {
	for range h.zoom {
		score = floorDiv(score, 10)
	}
	for score < -halfSlots || score >= halfSlots {
		h.zoomOut()
		score = floorDiv(score, 10)
	}
	h.counts[score+halfSlots] += count
}

func (h *histogram) zoomOut() {
	wider := histogram{zoom: h.zoom + 1}
	for i, count := range h.counts {
		wider.counts[floorDiv(int64(i-halfSlots), 10)+halfSlots] += count
	}
	*h = wider
}

func (h *histogram) span() int64 {
	span := int64(1)
	for range h.zoom {
		span *= 10
	}
	return span
}

func (h *histogram) merge(other *histogram) {
	for h.zoom < other.zoom {
		h.zoomOut()
	}
	for i, count := range other.counts {
		if count > 0 {
			h.add(int64(i-halfSlots)*other.span(), count)
		}
	}
}

func (h *histogram) count() (n int64) {
	for _, count := range h.counts {
		n += count
	}
	return n
}

func (h *histogram) hasNegative() bool { return slices.Max(h.counts[:halfSlots]) > 0 }

// Bin counts the scores from Low to High, both included.
type Bin struct {
	Low   int64 `json:"low"`
	High  int64 `json:"high"`
	Count int64 `json:"count"`
}

const maxBins = 16

// bins gives the scores in at most maxBins bins of a round width.
func (h *histogram) bins() []Bin {
	first := slices.IndexFunc(h.counts[:], func(count int64) bool { return count > 0 })
	if first < 0 {
		return []Bin{}
	}
	last := len(h.counts) - 1
	for h.counts[last] == 0 {
		last--
	}
	low, high := int64(first-halfSlots), int64(last-halfSlots)
	widths := []int64{1, 2, 5, 10, 20, 50, 100, 200, 500}
	width := widths[slices.IndexFunc(widths, func(w int64) bool { return floorDiv(high, w)-floorDiv(low, w) < maxBins })]
	var bins []Bin
	for slot := low; slot <= high; slot++ {
		if from := floorDiv(slot, width) * width; slot == low || slot == from {
			bins = append(bins, Bin{Low: from * h.span(), High: (from+width)*h.span() - 1})
		}
		bins[len(bins)-1].Count += h.counts[slot+halfSlots]
	}
	return bins
}

func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
