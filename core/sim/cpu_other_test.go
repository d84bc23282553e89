//go:build !unix

package sim

import "time"

var testsStarted = time.Now()

// processorTime goes by the clock here, so it needs a machine that is otherwise idle.
func processorTime() time.Duration { return time.Since(testsStarted) }
