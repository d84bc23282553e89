package console

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"houserules/core/text"
)

const maxLineSize = 1 << 20

// A lineReader splits a stream into lines, in any encoding and with any line
// ending. It never waits for a byte beyond the line that it returns, since the
// program at the other end may be waiting for the reply.
type lineReader struct {
	in            *bufio.Reader
	knowsEncoding bool
	afterCR       bool // an LF that comes next belongs to the last line
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReader(in)}
}

func (r *lineReader) read() (string, error) {
	if !r.knowsEncoding {
		if err := r.detectEncoding(); err != nil {
			return "", err
		}
	}
	var line []byte
	for {
		b, err := r.in.ReadByte()
		if errors.Is(err, io.EOF) && len(line) > 0 {
			return decodeLine(line)
		}
		if err != nil {
			return "", err
		}
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case endsCRLF:
		case b == '\n', b == '\r':
			return decodeLine(line)
		case len(line) <= maxLineSize:
			line = append(line, b)
		}
	}
}

// hasMore reports whether some of the next line has come already.
func (r *lineReader) hasMore() bool {
	if r.afterCR {
		return r.in.Buffered() > 1
	}
	return r.in.Buffered() > 0
}

// detectEncoding recognizes UTF-16 by the first two bytes, and decodes it from then on.
func (r *lineReader) detectEncoding() error {
	start, err := r.in.Peek(1)
	if err != nil {
		return err
	}
	r.knowsEncoding = true
	emptyLine := start[0] == '\n' || start[0] == '\r'
	if emptyLine && r.in.Buffered() == 1 {
		return nil // a second byte may not come until the line is answered
	}
	start, _ = r.in.Peek(2) // an error comes again with the next read
	var order unicode.Endianness
	// UTF-16 starts with a byte-order mark, or with a letter that has one zero byte.
	switch {
	case len(start) < 2, start[0] == 0 && start[1] == 0:
		return nil
	case start[0] == 0xff && start[1] == 0xfe, start[1] == 0:
		order = unicode.LittleEndian
	case start[0] == 0xfe && start[1] == 0xff, start[0] == 0:
		order = unicode.BigEndian
	default:
		return nil
	}
	r.in = bufio.NewReader(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(r.in))
	return nil
}

func decodeLine(line []byte) (string, error) {
	if len(line) > maxLineSize {
		return "", ErrTooLong
	}
	// With no zero bytes, a line cannot be mistaken for UTF-16.
	line = bytes.ReplaceAll(line, []byte{0}, nil)
	if decoded, err := text.Decode(line); err == nil {
		return decoded, nil
	}
	// Garbage is a line like any other: the caller refuses it and goes on.
	return strings.ToValidUTF8(string(line), "\uFFFD"), nil
}
