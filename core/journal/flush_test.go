package journal

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// flushWith takes the lock, since a flush may be due already.
func flushWith(w *Writer, flush func() error) {
	w.flusher.mu.Lock()
	defer w.flusher.mu.Unlock()
	w.flusher.flush = flush
}

func TestStepsReachTheDiskSoonAndShareAFlush(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := create(t, upTo(1))
		var flushes atomic.Int32
		flushWith(w, func() error {
			flushes.Add(1)
			return nil
		})
		for round := range int32(3) {
			for range 50 {
				must(t, w.Append(Entry{Kind: Undo}))
			}
			if got := flushes.Load(); got != round {
				t.Fatalf("%d flushes before the delay; want %d", got, round)
			}
			time.Sleep(2 * flushDelay)
			if got := flushes.Load(); got != round+1 {
				t.Fatalf("%d flushes after the delay; want %d", got, round+1)
			}
		}
	})
}

func TestAFailedFlushIsReportedByTheNextStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, broken := create(t, upTo(1)), errors.New("the disk is broken")
		flushWith(w, func() error { return broken })
		time.Sleep(2 * flushDelay)
		wantError(t, w.Append(sample().Entries[1]), broken)
		must(t, w.Append(sample().Entries[1]))
		wantSave(t, w.Path(), upTo(2))
		wantError(t, w.Close(), broken)
		flushWith(w, func() error { return nil })
	})
}
