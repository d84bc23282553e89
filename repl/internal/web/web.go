// Package web holds the page that shows a room in a browser. The files in static
// are sent as they are written, with no build step.
//
// The page starts at main.js. Its folders are:
//
//	base    drawing, sheets, notices and the colors
//	room    the protocol, the connection and what the screen knows
//	door    arriving by a link
//	lobby   gathering, and the host's controls
//	table   seats, piles and the hand; picks.js turns taps into moves
//	cards   how a card looks
//	rules   reading and changing the rules
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// Policy is the page's Content-Security-Policy. The page loads nothing from
// elsewhere, and has no inline script or style, so a user's text cannot become code.
const Policy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'"

//go:embed static
var static embed.FS

// types are fixed here, since a machine's own table may be wrong, and a browser
// then refuses to run the page. A file of any other kind is not served.
var types = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// File is one file of the page, ready to send.
type File struct {
	Type           string
	Hash           string // changes whenever the content does
	Plain, Gzipped []byte
}

// Find gives the file at a path under the room's address. "" is the page itself.
func Find(name string) (File, bool) {
	if name == "" {
		name = "index.html"
	}
	load, ok := files()[name]
	if !ok {
		return File{}, false
	}
	return load(), true
}

// files reads and compresses each file when it is first asked for.
var files = sync.OnceValue(func() map[string]func() File {
	all := map[string]func() File{}
	// Reading what is embedded cannot fail.
	_ = fs.WalkDir(static, "static", func(name string, _ fs.DirEntry, _ error) error {
		if types[path.Ext(name)] != "" {
			all[strings.TrimPrefix(name, "static/")] = sync.OnceValue(func() File { return read(name) })
		}
		return nil
	})
	return all
})

func read(name string) File {
	plain, _ := static.ReadFile(name)
	var gzipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // that level is valid
	_, _ = writer.Write(plain)                                       // a buffer takes everything
	writer.Close()
	hash := sha256.Sum256(plain)
	return File{Type: types[path.Ext(name)], Hash: hex.EncodeToString(hash[:8]), Plain: plain, Gzipped: gzipped.Bytes()}
}
