package console

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openPipe(t *testing.T, in io.Reader, out io.Writer) *Console {
	t.Helper()
	c := Open(Options{In: in, Out: out})
	t.Cleanup(func() { must(t, c.Close()) })
	return c
}

func readAll(t *testing.T, c *Console) (lines []string) {
	t.Helper()
	for {
		line, err := c.ReadLine("> ")
		switch {
		case errors.Is(err, io.EOF):
			return lines
		case errors.Is(err, ErrTooLong):
			line = "(too long)"
		default:
			must(t, err)
		}
		lines = append(lines, line)
	}
}

func inUTF16(s string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(s)
	return encoded
}

func TestAPipeGivesTheSameLinesInAnyEncoding(t *testing.T) {
	const script = "as Zoë\r\n\r\nplay\t7\r\n"
	want := []string{"as Zoë", "", "play\t7"}
	for name, input := range map[string]string{
		"LF, none at the end": "as Zoë\n\nplay\t7",
		"CR":                  "as Zoë\r\rplay\t7\r",
		"CRLF and BOM":        "\uFEFF" + script,
		"Windows-1252":        "as Zo\xeb\n\nplay\t7\n",
		"UTF-16LE, BOM":       inUTF16(script, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE, BOM":       inUTF16(script, unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE":            inUTF16(script, unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":            inUTF16(script, unicode.BigEndian, unicode.IgnoreBOM),
	} {
		c := openPipe(t, iotest.OneByteReader(strings.NewReader(input)), io.Discard)
		if got := readAll(t, c); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLongAndBinaryLinesDoNotEndTheInput(t *testing.T) {
	longest := strings.Repeat("x", maxLineSize)
	input := longest + "\n" + longest + "x\n\x00\x01\x02\x03\xff\nquit\n"
	got := readAll(t, openPipe(t, strings.NewReader(input), io.Discard))
	if !slices.Equal(got, []string{longest, "(too long)", "\x01\x02\x03\uFFFD", "quit"}) {
		t.Errorf("got %.20q", got)
	}
}

func TestALineIsHandedOverWithoutReadingOn(t *testing.T) {
	for input, want := range map[string]string{
		"\n": "", "7\n": "7", "end\r": "end",
		inUTF16("end\r", unicode.LittleEndian, unicode.UseBOM): "end",
	} {
		in := io.MultiReader(strings.NewReader(input), forbiddenReader{t})
		if got, err := openPipe(t, in, io.Discard).ReadLine(""); got != want || err != nil {
			t.Errorf("%q: got %q, %v", input, got, err)
		}
	}
}

type forbiddenReader struct{ t *testing.T }

func (r forbiddenReader) Read([]byte) (int, error) {
	r.t.Error("read beyond the line, which would wait for ever in a real pipe")
	return 0, io.EOF
}

func TestPrintAboveWritesWholeLinesToAPipe(t *testing.T) {
	var out bytes.Buffer
	c := openPipe(t, strings.NewReader(""), &out)
	var printers sync.WaitGroup
	for _, text := range []string{"news", "news\n", ""} {
		printers.Go(func() { _ = c.PrintAbove(text) }) // a buffer takes everything
	}
	printers.Wait()
	if out.String() != "news\nnews\n" {
		t.Errorf("wrote %q", &out)
	}
}

func TestAPipeGetsNoPromptsOrEscapes(t *testing.T) {
	var out bytes.Buffer
	c := openPipe(t, strings.NewReader("secret\n"), &out)
	var got []string
	c.Private(func() { got = readAll(t, c) })
	c.Clear()
	must(t, c.Close())
	if !slices.Equal(got, []string{"secret"}) || out.Len() > 0 {
		t.Errorf("read %q and wrote %q", got, &out)
	}
	if c.Interactive() || c.Color() || c.Width() != 80 {
		t.Errorf("interactive %v, color %v, width %d", c.Interactive(), c.Color(), c.Width())
	}
}
