//go:build unix

package sim

import (
	"syscall"
	"time"
)

// processorTime gives how long the process has kept any core busy.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for another process
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
