package journal

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// A save shows every hand and secret rule, so it is for its owner alone.
const (
	fileMode   = 0o600
	folderMode = 0o700
)

// A Writer appends to a save, and holds its lock until [Writer.Close]. It is
// not safe for concurrent use.
type Writer struct {
	path    string
	file    *os.File
	end     ending
	flusher *flusher
}

func newWriter(path string, file *os.File, end ending) *Writer {
	flushName := sync.OnceFunc(func() { flushFolder(filepath.Dir(path)) })
	w := &Writer{path: path, file: file, end: end}
	w.flusher = &flusher{}
	w.flusher.flush = func() error {
		flushName()
		if err := file.Sync(); !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
		return nil
	}
	return w
}

// flushFolder makes a new file's name outlast a power cut, on the systems that can.
func flushFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

// Create writes j to a new file, and any folders above it. It never overwrites:
// if path is taken, the error wraps [fs.ErrExist].
func Create(path string, j Journal) (*Writer, error) {
	encoded, err := encodeJournal(j)
	if err != nil {
		return nil, cannotSave(path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		if errors.Is(err, fs.ErrExist) { // callers must not take this for a name in use
			err = errors.New("its folder is a broken link; repair the link, or choose another folder")
		}
		return nil, cannotSave(path, err)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return nil, cannotSave(path, err)
	}
	w := newWriter(path, file, ending{})
	if err = lock(file); err == nil {
		err = w.write(encoded)
	}
	if err != nil {
		file.Close()
		os.Remove(path)
		return nil, cannotSave(path, err)
	}
	return w, nil
}

// Open locks a save and reads it, ready to go on. It changes nothing: a torn
// last line is cut by the first [Writer.Append]. With a [*DamageError] it
// returns the good part of the journal and no writer. If the save is in play
// elsewhere, the error wraps [ErrBusy].
func Open(path string) (*Writer, Journal, error) {
	file, err := openSave(path, os.O_RDWR)
	if err != nil {
		return nil, Journal{}, cannotOpen(path, err)
	}
	if err := lock(file); err != nil {
		file.Close()
		return nil, Journal{}, cannotOpen(path, err)
	}
	j, end, err := read(file, path)
	if err != nil {
		file.Close()
		return nil, j, err
	}
	return newWriter(path, file, end), j, nil
}

// Copy writes j to path, and closes it. It brings an earlier copy of the same
// game up to date. It refuses a save in play with [ErrBusy], and any other
// existing file with [fs.ErrExist].
func Copy(path string, j Journal) error {
	w, err := Create(path, j)
	if errors.Is(err, fs.ErrExist) {
		return catchUp(path, j)
	}
	if err != nil {
		return err
	}
	return w.Close()
}

// catchUp adds the missing entries to an earlier copy of j. It appends, and does
// not replace the file, so that it holds the lock throughout and needs no
// temporary file.
func catchUp(path string, j Journal) error {
	w, earlier, err := Open(path)
	if errors.Is(err, ErrBusy) {
		return cannotSave(path, ErrBusy)
	}
	if err != nil {
		return cannotSave(path, fs.ErrExist)
	}
	if !continues(j, earlier) {
		return errors.Join(cannotSave(path, fs.ErrExist), w.Close())
	}
	_ = w.file.Chmod(fileMode) // some disks have no modes
	return errors.Join(w.append(j.Entries[len(earlier.Entries):]), w.Close())
}

// continues reports whether j is earlier with nothing but entries added.
func continues(j, earlier Journal) bool {
	whole, errWhole := encodeJournal(j)
	part, errPart := encodeJournal(earlier)
	return errWhole == nil && errPart == nil && bytes.HasPrefix(whole.lines.Bytes(), part.lines.Bytes())
}

// Append adds e with a single write, so that once it returns, e outlives the
// process. It is flushed to the disk a moment later, in the background. After a
// failure the file is as it was, and Append may be tried again.
func (w *Writer) Append(e Entry) error {
	return w.append([]Entry{e})
}

func (w *Writer) append(entries []Entry) error {
	encoded := w.end.encoder()
	err := encoded.entries(entries)
	if err == nil {
		err = w.flusher.takeError()
	}
	if err == nil {
		err = w.checkInPlace()
	}
	if err == nil {
		err = w.write(encoded)
	}
	if err != nil {
		return cannotSave(w.path, err)
	}
	return nil
}

// checkInPlace notices a deleted file, to which writes would succeed and be lost.
func (w *Writer) checkInPlace() error {
	ours, err := w.file.Stat()
	if err != nil {
		return err
	}
	named, err := os.Stat(w.path)
	stillNamed := err == nil && os.SameFile(ours, named)
	cutShort := ours.Size() < w.end.offset
	if !stillNamed || cutShort {
		return errGone
	}
	return nil
}

func (w *Writer) write(encoded *encoder) error {
	raw := w.end.charset.encode(encoded.lines.Bytes())
	if w.end.offset+int64(len(raw)) > maxFileSize {
		return errFileTooLarge
	}
	if w.end.torn {
		if err := w.file.Truncate(w.end.offset); err != nil {
			return err
		}
		w.end.torn = false
	}
	if _, err := w.file.WriteAt(raw, w.end.offset); err != nil {
		w.end.torn = w.file.Truncate(w.end.offset) != nil
		return err
	}
	w.end.offset += int64(len(raw))
	w.end.sum, w.end.needNewline = encoded.sum, false
	w.flusher.schedule()
	return nil
}

// Path returns the path that the writer was made with.
func (w *Writer) Path() string { return w.path }

// Close flushes the save to disk and releases its lock. Closing again does nothing.
func (w *Writer) Close() error {
	w.flusher.cancel()
	err := errors.Join(w.flusher.flush(), w.file.Close())
	if err != nil && !errors.Is(err, fs.ErrClosed) {
		return cannotSave(w.path, err)
	}
	return nil
}
