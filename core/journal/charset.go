package journal

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// A charset is how a save is stored. We create UTF-8, the zero value, but go
// on in UTF-16 if an editor has converted the file. That needs offsets into the
// file, which the general decoder in package text does not keep.
type charset struct {
	utf16 binary.ByteOrder
}

// charsetOf relies on a save starting with a byte-order mark or with ASCII.
func charsetOf(raw []byte) charset {
	switch {
	case len(raw) < 2:
		return charset{}
	case raw[0] == 0xff && raw[1] == 0xfe, raw[1] == 0:
		return charset{binary.LittleEndian}
	case raw[0] == 0xfe && raw[1] == 0xff, raw[0] == 0:
		return charset{binary.BigEndian}
	}
	return charset{}
}

func (c charset) decode(raw []byte) []byte {
	if c.utf16 == nil {
		return raw
	}
	units := make([]uint16, len(raw)/2)
	for i := range units {
		units[i] = c.utf16.Uint16(raw[2*i:])
	}
	data := make([]byte, 0, len(units))
	for _, r := range utf16.Decode(units) {
		data = utf8.AppendRune(data, r)
	}
	return data
}

func (c charset) encode(data []byte) []byte {
	if c.utf16 == nil {
		return data
	}
	units := utf16.Encode(bytes.Runes(data))
	raw := make([]byte, 2*len(units))
	for i, unit := range units {
		c.utf16.PutUint16(raw[2*i:], unit)
	}
	return raw
}

// size is the number of bytes that data takes in the file.
func (c charset) size(data []byte) int64 {
	return int64(len(c.encode(data)))
}
