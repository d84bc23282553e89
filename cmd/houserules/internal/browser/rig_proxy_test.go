package browser

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"
)

// proxy is a reverse proxy on loopback. It has its address before it has a room,
// since the room must be told that as its public URL.
type proxy struct {
	server       *httptest.Server
	link, folder string
}

func newProxy(t testing.TB, host, folder string) *proxy {
	server := httptest.NewUnstartedServer(nil)
	t.Cleanup(server.Close)
	port := parse(t, "http://"+server.Listener.Addr().String()).Port()
	return &proxy{server, "http://" + host + ":" + port + folder + "/", folder}
}

// leadTo starts the proxy. It keeps each request's host and path, or else rewrites both.
func (p *proxy) leadTo(r *room, keepsAddress bool) {
	target := &url.URL{Scheme: "http", Host: r.address()}
	var handler http.Handler = &httputil.ReverseProxy{Transport: &http.Transport{}, Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(target)
		if keepsAddress {
			request.Out.Host = request.In.Host
		}
	}}
	if !keepsAddress {
		handler = http.StripPrefix(p.folder, handler)
	}
	p.server.Config.Handler = handler
	p.server.Start()
}
