//go:build unix

package text_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestReadFileDoesNotWaitOnPipesOrDevices(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, pipe, "pipe")
	wantRefusal(t, os.DevNull, "device")
}
