package journal

import (
	"sync"
	"time"
)

// flushDelay is how long a written step may wait in the system's cache. The
// steps that come meanwhile share one flush.
const flushDelay = 200 * time.Millisecond

// A flusher gets writes onto the disk in the background, so that play never
// waits for the disk.
type flusher struct {
	flush func() error

	mu    sync.Mutex
	timer *time.Timer // set while a flush is due
	err   error       // of a flush that failed, until it is taken
}

// schedule makes sure that a flush starts within flushDelay.
func (f *flusher) schedule() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.timer == nil {
		f.timer = time.AfterFunc(flushDelay, f.run)
	}
}

func (f *flusher) run() {
	f.cancel() // a write from now on needs another flush
	if err := f.flush(); err != nil {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.err = err
	}
}

// cancel calls off the flush that is due, if any.
func (f *flusher) cancel() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.timer != nil {
		f.timer.Stop()
		f.timer = nil
	}
}

// takeError gives the error of a failed flush, once.
func (f *flusher) takeError() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.err
	f.err = nil
	return err
}
