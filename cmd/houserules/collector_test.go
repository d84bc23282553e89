package main

import "testing"

func TestOnlyASmallHeapMayMoreThanDouble(t *testing.T) {
	for live, want := range map[uint64]int{0: 300, 4 << 20: 300, 16 << 20: 200, 32 << 20: 100, 1 << 30: 100} {
		if got := growthFor(live); got != want {
			t.Errorf("a heap of %d bytes may grow by %d%%, want %d%%", live, got, want)
		}
	}
}
