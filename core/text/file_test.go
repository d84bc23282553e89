package text_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/core/text"
)

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "règles de Zoë.lua")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantRefusal(t *testing.T, path, reason string) {
	t.Helper()
	_, err := text.ReadFile(path, 1024)
	if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v; want an error that names %s and says %q", err, path, reason)
	}
}

func TestReadFileDecodesAFileRightAtTheLimit(t *testing.T) {
	if got, err := text.ReadFile(writeFile(t, "\xe9\r\n"), 3); got != "é\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestReadFileSaysWhyItRefuses(t *testing.T) {
	wantRefusal(t, t.TempDir(), "folder")
	wantRefusal(t, writeFile(t, strings.Repeat("x", 1025)), "1 KB")
	wantRefusal(t, writeFile(t, "\x00\x00\x00"), "not plain text")

	missing := filepath.Join(t.TempDir(), "missing.lua")
	wantRefusal(t, missing, "no such file")
	if _, err := text.ReadFile(missing, 1); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v does not wrap fs.ErrNotExist", err)
	}
}
