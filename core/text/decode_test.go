package text_test

import (
	"encoding/binary"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"houserules/core/text"
)

func inUTF16(s string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestDecodeGivesOneResultHoweverAFileWasSaved(t *testing.T) {
	const want = "Zoë’s €5\nend\n"
	for name, saved := range map[string]string{
		"UTF-8":          want,
		"UTF-8 with BOM": "\uFEFF" + want,
		"CRLF":           "Zoë’s €5\r\nend\r\n",
		"CR":             "Zoë’s €5\rend\r",
		"Ctrl-Z":         want + "\x1a",
		"Windows-1252":   "Zo\xeb\x92s \x805\r\nend\r\n",
		"UTF-16LE":       inUTF16(want, binary.LittleEndian),
		"UTF-16BE":       inUTF16(want, binary.BigEndian),
		"UTF-16LE, BOM":  inUTF16("\uFEFFZoë’s €5\r\nend\r\n", binary.LittleEndian),
		"UTF-16BE, BOM":  inUTF16("\uFEFF"+want, binary.BigEndian),
	} {
		if got, err := text.Decode([]byte(saved)); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeEdges(t *testing.T) {
	for saved, want := range map[string]string{
		"":                "",
		"\xff\xfe":        "",
		"7\x00":           "7",
		"\x1b[1mbold\a\b": "\x1b[1mbold\a\b",
		"\uFEFFé\xff":     "é\uFFFD",
		inUTF16("-- 一枚のカード 🂡\nx = 1", binary.LittleEndian): "-- 一枚のカード 🂡\nx = 1",
	} {
		if got, err := text.Decode([]byte(saved)); got != want || err != nil {
			t.Errorf("Decode(%q) = %q, %v; want %q", saved, got, err, want)
		}
	}
}

func TestDecodeRefusesBinaryData(t *testing.T) {
	noise := make([]byte, 4096)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, data := range map[string]string{
		"image":             "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"zeros":             strings.Repeat("\x00", 64),
		"noise":             string(noise),
		"noise, no zeros":   strings.ReplaceAll(string(noise), "\x00", ""),
		"UTF-32":            "\xff\xfe\x00\x00a\x00\x00\x00",
		"text with one NUL": strings.Repeat("x = 1\n", 20) + "\x00\n",
	} {
		if _, err := text.Decode([]byte(data)); err == nil {
			t.Errorf("%s was taken for text", name)
		}
	}
}
