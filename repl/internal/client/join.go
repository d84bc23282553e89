// Package client is a guest's end of the network: it enters a room by its link,
// and keeps a connection to it through drops and restarts. It contacts no
// address but the link's.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"houserules/core/text"
	"houserules/repl/internal/wire"
)

const (
	requestTime   = 15 * time.Second
	maxAnswerSize = 64 << 10
)

// Options say which room to enter, and as whom.
type Options struct {
	Link, Name string
	Watch      bool   // take no seat
	StateDir   string // where this device keeps its tokens; "" keeps none
}

// door is a room's address, and this device's token for it.
type door struct {
	url   *url.URL
	http  *http.Client
	token string
}

// Join enters a room. The connection's first update is the table on arrival. If
// the token could not be kept for next time, warning says so.
func Join(ctx context.Context, o Options) (conn wire.Conn, warning, err error) {
	address, link, err := readLink(o.Link)
	if err != nil {
		return nil, nil, err
	}
	d := &door{url: address, http: &http.Client{
		// A proxy from the environment, or a redirect, would be another address.
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	var about wire.About
	if _, err := d.call(ctx, http.MethodGet, wire.AboutPath, nil, &about); err != nil {
		return nil, nil, err
	}
	if about.Room == "" {
		return nil, nil, d.noRoom()
	}
	if err := wire.CheckVersions(wire.Version, about.Protocol); err != nil {
		return nil, nil, err
	}
	kept := tokenFile(o.StateDir, address.Hostname(), about.Room, o.Name)
	d.token = readToken(kept)
	if err := d.enter(ctx, wire.Entry{Protocol: wire.Version, Link: link, Name: o.Name, Watch: o.Watch}); err != nil {
		return nil, nil, err
	}
	warning = writeToken(kept, d.token)
	conn, err = connect(ctx, d)
	return conn, warning, err
}

// readLink splits a link into the room's address and the token after its "#".
func readLink(typed string) (*url.URL, string, error) {
	link := strings.Trim(strings.TrimSpace(typed), `<>()"'“”‘’.,`)
	if !strings.Contains(link, "://") {
		link = "http://" + link
	}
	u, err := url.Parse(link)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.Fragment == "" {
		return nil, "", fmt.Errorf(`%q is not a whole link to a room. One starts with "http", and ends with "#" and a code. Copy all of it, and put it in quotes.`, text.Line(typed))
	}
	return &url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(u.Path, "/") + "/"}, u.Fragment, nil
}

func (d *door) enter(ctx context.Context, entry wire.Entry) error {
	body, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	cookies, err := d.call(ctx, http.MethodPost, wire.EnterPath, body, &wire.Entered{})
	if err != nil {
		return err
	}
	for _, cookie := range cookies {
		if strings.HasPrefix(cookie.Name, wire.CookiePrefix) {
			d.token = cookie.Value
			return nil
		}
	}
	return errors.New("The room's answer held no token. If it is behind a proxy, that must let cookies through.")
}

func (d *door) header() http.Header {
	header := http.Header{}
	if d.token != "" {
		header.Set("Authorization", "Bearer "+d.token)
	}
	return header
}

// call makes one plain request, and reads its JSON answer.
func (d *door) call(ctx context.Context, method, path string, body []byte, answer any) ([]*http.Cookie, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, d.url.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = d.header()
	request.Header.Set("Content-Type", "application/json")
	response, err := d.http.Do(request)
	if err != nil {
		return nil, d.unreachable(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, d.denial(response)
	}
	if json.NewDecoder(io.LimitReader(response.Body, maxAnswerSize)).Decode(answer) != nil {
		return nil, d.noRoom()
	}
	return response.Cookies(), nil
}

// denial gives the reason in an answer that is not a success.
func (d *door) denial(response *http.Response) error {
	var denial wire.Denial
	err := json.NewDecoder(io.LimitReader(response.Body, maxAnswerSize)).Decode(&denial)
	switch {
	case err == nil && denial.Reason != "" && denial.Message != "":
		denial.Message = text.Line(denial.Message)
		return &denial
	case response.StatusCode >= http.StatusInternalServerError: // a proxy, with nothing behind it
		return d.unreachable(errors.New(strings.ToLower(http.StatusText(response.StatusCode))))
	}
	return d.noRoom()
}

func (d *door) noRoom() error {
	return fmt.Errorf("Something answers at %s, but it is no room of houserules. Ask the host for the link again.", d.url)
}

func (d *door) unreachable(err error) error {
	if cause, ok := errors.AsType[*url.Error](err); ok {
		err = cause.Err
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("No room answers at %s (%s). Check that the host's program is running and that you are on the same network, or ask for a new link.",
		d.url, text.Line(err.Error()))
}
