// Package text handles text as people save it, type it and read it: it decodes
// files from any common editor, makes strings safe for a terminal, compares
// typed words, and builds the small parts of messages.
package text

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	byteOrderMark = "\uFEFF"
	ctrlZ         = "\x1a" // how DOS tools mark the end of a file
)

var (
	errBinary   = errors.New("it is not plain text; save it as a text file (UTF-8) and try again")
	lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// Decode returns data as UTF-8 with LF line endings. It reads UTF-8 and UTF-16,
// with or without a byte-order mark, and takes anything else as Windows-1252.
// A trailing Ctrl-Z is dropped. Binary data is an error.
func Decode(data []byte) (string, error) {
	if enc := encodingOf(data); enc != nil {
		decoded, err := enc.NewDecoder().Bytes(data)
		if err != nil || hasManyControls(decoded) {
			return "", errBinary
		}
		data = decoded
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errBinary
	}
	s := strings.TrimPrefix(string(data), byteOrderMark)
	s = strings.TrimRight(s, ctrlZ)
	if strings.Contains(s, "\r") {
		s = lineEndings.Replace(s)
	}
	return s, nil
}

// encodingOf tells what data was saved as. It returns nil for valid UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	// Rules and decks are mostly ASCII, whose high byte in UTF-16 is zero.
	var zeros [2]int // at even and at odd offsets
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	littleEndian := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	bigEndian := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	areHighBytes := func(zeros, otherZeros int) bool {
		wholeUnits := len(data)%2 == 0
		return wholeUnits && zeros > 4*otherZeros && zeros >= len(data)/16
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return littleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return bigEndian
	case areHighBytes(zeros[1], zeros[0]):
		return littleEndian
	case areHighBytes(zeros[0], zeros[1]):
		return bigEndian
	case utf8.Valid(data):
		return nil
	case bytes.HasPrefix(data, []byte(byteOrderMark)):
		return unicode.UTF8 // marks the broken bytes and keeps the rest
	default:
		return charmap.Windows1252
	}
}

// hasManyControls tells binary data from text in an encoding that we guessed:
// a tenth of random bytes are control characters, but prose has almost none.
func hasManyControls(data []byte) bool {
	controls := 0
	for _, b := range data {
		if b < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1b"+ctrlZ, rune(b)) {
			controls++
		}
	}
	return controls > 1+len(data)/50
}
