//go:build unix

package journal

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// withFullDisk runs write while no file can grow beyond size.
func withFullDisk(t *testing.T, size int, write func() error) error {
	t.Helper()
	var normal syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &normal))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: normal.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &normal)) }()
	return write()
}

// bulky is larger than go test's own log of opened files, which the limit hits too.
func bulky() Journal {
	j := upTo(1)
	j.Entries[0].Line = string(make([]byte, 1<<18))
	return j
}

func TestAFullDiskLeavesTheSaveWhole(t *testing.T) {
	w, before, move := create(t, bulky()), encoded(t, bulky()), sample().Entries[1]
	err := withFullDisk(t, len(before)+10, func() error { return w.Append(move) })
	wantMessage(t, err, "the disk is full")
	wantContent(t, w.Path(), before)

	must(t, w.Append(move))
	want := bulky()
	want.Entries = append(want.Entries, move)
	wantSave(t, w.Path(), want)
}

func TestAFailedCreateLeavesNoFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	wantMessage(t, withFullDisk(t, 1<<20, func() error { return Copy(path, bulky()) }), "the disk is full")
	_, err := os.Stat(path)
	wantError(t, err, fs.ErrNotExist)
}

func TestDiskFaultsAreExplained(t *testing.T) {
	for cause, want := range map[syscall.Errno]string{
		syscall.ENOSPC: "free some space",
		syscall.EROFS:  "the disk is read-only",
		syscall.EACCES: "you do not have permission",
	} {
		wantMessage(t, cannotSave("game.jsonl", &fs.PathError{Op: "write", Err: cause}), want)
	}
}

func TestSavesAreForTheirOwnerAlone(t *testing.T) {
	save := create(t, sample()).Path()
	for _, path := range []string{save, filepath.Dir(save)} {
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
}

func TestAppendNoticesThatItsFileIsGone(t *testing.T) {
	w, move := create(t, upTo(1)), sample().Entries[1]
	must(t, os.Rename(w.Path(), w.Path()+".old"))
	wantError(t, w.Append(move), errGone)
	must(t, os.Rename(w.Path()+".old", w.Path()))
	must(t, w.Append(move))
	wantSave(t, w.Path(), upTo(2))
}

func TestAPipeIsRefusedWithoutWaiting(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe.jsonl")
	must(t, syscall.Mkfifo(pipe, fileMode))
	_, err := ReadFile(pipe)
	wantError(t, err, errNotAFile)
	wantError(t, Copy(pipe, sample()), fs.ErrExist)
	if got, found := Latest(filepath.Dir(pipe)); found {
		t.Errorf("Latest found %+v", got)
	}
}
