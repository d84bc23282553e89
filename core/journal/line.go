package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strconv"
)

const (
	formatName = "houserules-save"

	maxLineSize = 8 << 20
	maxFileSize = 128 << 20

	// Every line ends in a seal, which is its checksum as the object's last field.
	sealStart = `,"sum":"`
	sealEnd   = `"}`
	sealSize  = len(sealStart) + 8 + len(sealEnd)
)

// headerLine is the first line of a save.
type headerLine struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Header
}

// A checksum is the CRC-32 of all lines so far, without their seals. Running
// on from line to line, it notices a lost or repeated line as well as an edit.
type checksum uint32

func (c checksum) after(body []byte) checksum {
	return checksum(crc32.Update(uint32(c), crc32.IEEETable, body))
}

// An encoder collects sealed lines that follow on from sum.
type encoder struct {
	lines bytes.Buffer
	sum   checksum
}

func encodeJournal(j Journal) (*encoder, error) {
	var e encoder
	if err := e.line(headerLine{Format: formatName, Version: cmp.Or(j.Header.OlderFormat, Version), Header: j.Header}); err != nil {
		return nil, err
	}
	return &e, e.entries(j.Entries)
}

func (e *encoder) entries(entries []Entry) error {
	for i := range entries {
		if kind := entries[i].Kind; !knownKind(kind) {
			return fmt.Errorf("a save cannot hold a step of the kind %q", kind)
		}
		if err := e.line(&entries[i]); err != nil {
			return err
		}
	}
	return nil
}

func (e *encoder) line(object any) error {
	start := e.lines.Len()
	out := json.NewEncoder(&e.lines)
	out.SetEscapeHTML(false) // Lua is full of < and >
	if err := out.Encode(object); err != nil {
		return err
	}
	e.lines.Truncate(e.lines.Len() - len("}\n"))
	body := e.lines.Bytes()[start:]
	if len(body)+sealSize > maxLineSize {
		return errStepTooLarge
	}
	e.sum = e.sum.after(body)
	fmt.Fprintf(&e.lines, "%s%08x%s\n", sealStart, uint32(e.sum), sealEnd)
	return nil
}

// unseal splits a line into its body and the checksum that it claims.
func unseal(line []byte) (body []byte, claimed checksum, sealed bool) {
	if len(line) < sealSize {
		return nil, 0, false
	}
	body, seal := line[:len(line)-sealSize], line[len(line)-sealSize:]
	seal, starts := bytes.CutPrefix(seal, []byte(sealStart))
	digits, ends := bytes.CutSuffix(seal, []byte(sealEnd))
	sum, err := strconv.ParseUint(string(digits), 16, 32)
	return body, checksum(sum), starts && ends && err == nil
}
