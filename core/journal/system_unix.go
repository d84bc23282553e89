//go:build unix

package journal

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock claims the save itself, so that no lock file lies beside it, until the
// file is closed or the process dies. Readers are not held up. On a disk that
// has no locks, playing unlocked beats not playing.
func lock(file *os.File) error {
	if err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); errors.Is(err, unix.EWOULDBLOCK) {
		return ErrBusy
	}
	return nil
}

func isDiskFull(err error) bool {
	return errors.Is(err, unix.ENOSPC) || errors.Is(err, unix.EDQUOT) || errors.Is(err, unix.EFBIG)
}

func isDiskReadOnly(err error) bool { return errors.Is(err, unix.EROFS) }
