package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"houserules/core/text"
)

// Read decodes a save; name stands for it in errors. A last line that was cut
// short is dropped. For damage elsewhere, Read returns the entries before it
// together with a [*DamageError].
func Read(r io.Reader, name string) (Journal, error) {
	j, _, err := read(r, name)
	return j, err
}

// ReadFile is [Read] for a file, which may be in play.
func ReadFile(path string) (Journal, error) {
	file, err := openSave(path, os.O_RDONLY)
	if err != nil {
		return Journal{}, cannotRead(path, err)
	}
	defer file.Close()
	return Read(file, path)
}

// openSave opens ordinary files only. It checks first, because opening a pipe
// would wait for its other end.
func openSave(path string, flag int) (*os.File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotAFile
	case info.Size() > maxFileSize:
		return nil, errFileTooLarge
	}
	return os.OpenFile(path, flag, 0)
}

// An ending is what a writer must know to append to a save.
type ending struct {
	offset      int64 // where the last whole line ends
	sum         checksum
	charset     charset
	needNewline bool
	torn        bool // part of a line may follow offset, left by a write that was cut short
}

// encoder returns an encoder whose lines follow on from the ending.
func (end ending) encoder() *encoder {
	e := &encoder{sum: end.sum}
	if end.needNewline {
		e.lines.WriteByte('\n')
	}
	return e
}

func read(r io.Reader, name string) (Journal, ending, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err == nil && len(raw) > maxFileSize {
		err = errFileTooLarge
	}
	if err != nil {
		return Journal{}, ending{}, cannotRead(name, err)
	}
	charset := charsetOf(raw)
	data := charset.decode(raw)
	p := parser{name: name}
	length, err := p.parse(data)
	if err != nil {
		return p.journal, ending{}, err
	}
	end := ending{offset: charset.size(data[:length]), sum: p.sum, charset: charset}
	end.needNewline = data[length-1] != '\n' && data[length-1] != '\r'
	end.torn = end.offset < int64(len(raw))
	return p.journal, end, nil
}

// A parser builds a journal line by line.
type parser struct {
	name      string
	journal   Journal
	sum       checksum
	number    int // of the line being read
	hasHeader bool
}

// parse returns the length of data without a last line that was cut short.
func (p *parser) parse(data []byte) (length int, err error) {
	rest := bytes.TrimPrefix(data, []byte("\uFEFF"))
	for len(rest) > 0 {
		line, after, terminated := cutLine(rest)
		p.number++
		line = asUTF8(bytes.TrimSpace(line))
		_, _, sealed := unseal(line)
		switch {
		case len(line) == 0:
		case !p.hasHeader:
			err = p.header(line)
		case !terminated && !sealed:
			return len(data) - len(rest), nil
		default:
			err = p.entry(line)
		}
		if err != nil {
			return 0, err
		}
		rest = after
	}
	if !p.hasHeader {
		return 0, cannotRead(p.name, errEmpty)
	}
	return len(data), nil
}

func (p *parser) header(line []byte) error {
	// The version comes first: a newer format may seal its lines differently.
	var declared struct {
		Format  string
		Version int
	}
	isSave := len(line) <= maxLineSize && json.Unmarshal(line, &declared) == nil && declared.Format == formatName
	if isSave && declared.Version > Version {
		return cannotRead(p.name, fmt.Errorf(
			"%w (format %d, and this one reads up to %d); update houserules to open it", ErrNewer, declared.Version, Version))
	}
	if _, _, sealed := unseal(line); !sealed && !bytes.Contains(line, []byte(formatName)) {
		return cannotRead(p.name, errNotASave)
	}
	var header headerLine
	if err := p.decode(line, &header); err != nil {
		return err
	}
	if !isSave || declared.Version < 1 {
		return cannotRead(p.name, errNotASave)
	}
	if declared.Version < Version {
		header.OlderFormat = declared.Version
	}
	p.journal.Header, p.hasHeader = header.Header, true
	return nil
}

func (p *parser) entry(line []byte) error {
	entry := Entry{Number: p.number}
	if err := p.decode(line, &entry); err != nil {
		return err
	}
	if !knownKind(entry.Kind) {
		return p.damage("the line is no step of a game")
	}
	p.journal.Entries = append(p.journal.Entries, entry)
	return nil
}

// decode checks a line against its seal, and unmarshals it into object.
func (p *parser) decode(line []byte, object any) error {
	body, claimed, sealed := unseal(line)
	switch {
	case len(line) > maxLineSize:
		return p.damage("the line is too long")
	case !sealed:
		return p.damage("the line is incomplete, or does not belong in a save")
	case claimed != p.sum.after(body):
		return p.damage("the line was changed, or one before it is missing")
	case json.Unmarshal(line, object) != nil:
		return p.damage("the line is not laid out as in a save")
	}
	p.sum = claimed
	return nil
}

func (p *parser) damage(reason string) error {
	return &DamageError{Path: p.name, Line: p.number, Reason: reason}
}

func isDamage(err error) bool {
	_, ok := errors.AsType[*DamageError](err)
	return ok
}

// cutLine splits data at its first LF, CRLF or CR.
func cutLine(data []byte) (line, rest []byte, terminated bool) {
	for i, b := range data {
		switch b {
		case '\n':
			return data[:i], data[i+1:], true
		case '\r':
			return data[:i], bytes.TrimPrefix(data[i+1:], []byte("\n")), true
		}
	}
	return data, nil, false
}

// asUTF8 restores a line that an editor saved as Windows-1252. It works on single
// lines, so that half a character in one cannot change how the others are read.
func asUTF8(line []byte) []byte {
	if len(line) > maxLineSize || utf8.Valid(line) {
		return line
	}
	if decoded, err := text.Decode(line); err == nil {
		return []byte(decoded)
	}
	return line
}
