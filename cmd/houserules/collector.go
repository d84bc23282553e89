package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// delayFirstCollection lets the heap reach 16 MB before garbage is first
// collected, in place of 4 MB. Loading a game fits in that, so the first prompt
// does not wait for the collector. After that collection, the usual pace returns.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(400)
	garbage := new([64]byte) // a tiny object might share its memory with one that lives on
	runtime.AddCleanup(garbage, func(percent int) { debug.SetGCPercent(percent) }, usual)
}
