package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// How far the heap may grow between garbage collections, in percent. A GOGC in
// the environment overrules them all.
const (
	usualGrowth    = 100
	startingGrowth = 400 // 16 MB, in which any shipped game loads
	playtestGrowth = 300 // bots make much garbage, on a small heap
)

// steadyGrowth holds from the first collection on.
var steadyGrowth atomic.Int32

// delayFirstCollection keeps the first prompt from waiting for the collector.
func delayFirstCollection() {
	steadyGrowth.Store(usualGrowth)
	setGrowth(startingGrowth)
	garbage := new([64]byte) // a tiny object might share its memory with one that lives on
	runtime.AddCleanup(garbage, func(struct{}) { setGrowth(steadyGrowth.Load()) }, struct{}{})
}

// collectLessOften trades some memory for speed, for the rest of the run.
func collectLessOften() {
	steadyGrowth.Store(playtestGrowth)
	setGrowth(playtestGrowth)
}

// collector does that for a playtest at the prompt too.
type collector struct{}

func (collector) BeforePlaytest() { collectLessOften() }

func setGrowth(percent int32) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(int(percent))
	}
}
