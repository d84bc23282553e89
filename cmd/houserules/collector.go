package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// How far the heap may grow between garbage collections, in percent. A GOGC in
// the environment overrules them all.
const (
	leastGrowth    = 100
	mostGrowth     = 300
	startingGrowth = 400 // 16 MB, in which any shipped game loads, so the first prompt waits for no collection
)

// spareBytes is the garbage that a small heap may gather. Bots make much of it and keep little.
const spareBytes = 32 << 20

// speedOverMemory lets a large heap grow as far as a small one.
var speedOverMemory atomic.Bool

// paceCollector sets the growth after each collection, by the size of what was kept.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(startingGrowth)
		awaitCollection()
	}
}

func awaitCollection() {
	garbage := new([64]byte) // a tiny object might share its memory with one that lives on
	runtime.AddCleanup(garbage, func(struct{}) {
		debug.SetGCPercent(growthFor(liveBytes()))
		awaitCollection()
	}, struct{}{})
}

func growthFor(live uint64) int {
	if speedOverMemory.Load() || live == 0 {
		return mostGrowth
	}
	return int(min(max(100*spareBytes/live, leastGrowth), mostGrowth))
}

func liveBytes() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
