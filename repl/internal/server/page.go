package server

import (
	"bytes"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"

	"houserules/repl/internal/web"
	"houserules/repl/internal/wire"
)

var errNoSuchPath = wire.Deny(wire.BadRequest, "There is no room at this address. Ask the host for the link.")

// servePage sends a file of the page. It takes no seat and reads no token, because
// chat apps preview links.
func servePage(w http.ResponseWriter, r *http.Request, name string) {
	file, ok := web.Find(name)
	if !ok {
		writeJSON(w, http.StatusNotFound, errNoSuchPath)
		return
	}
	h := w.Header()
	if name == "" && !strings.HasSuffix(r.URL.Path, "/") {
		// The page's addresses are relative, so its own must be a folder's.
		h.Set("Location", "./"+url.PathEscape(path.Base(r.URL.Path))+"/")
		w.WriteHeader(http.StatusFound)
		return
	}
	content, tag := file.Plain, file.Hash
	if takesGzip(r) {
		content, tag = file.Gzipped, tag+"-gzip"
		h.Set("Content-Encoding", "gzip")
	}
	if extension := path.Ext(name); extension == ".js" || extension == ".css" {
		// A browser reads the policy only from a document. On so many small files it
		// would be a tenth of the first load.
		h.Del("Content-Security-Policy")
	}
	h.Set("Content-Type", file.Type)
	h.Set("Cache-Control", "no-cache") // a browser keeps it, but asks whether it has changed
	h.Set("ETag", `"`+tag+`"`)
	h.Set("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func takesGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if name == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
