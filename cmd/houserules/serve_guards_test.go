package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"
	qr "github.com/piglig/go-qr"

	"houserules/cmd/houserules/internal/relay"
)

var printedLink = regexp.MustCompile(`http://[^\s"]+#\w+`)

func expectTurnedAway(device user, link, name string, wanted ...string) {
	device.t.Helper()
	device.launch("join --json "+link+" --name "+name).expectEnd(exitFailed, wanted...)
}

func TestJoinSaysWhatToDoAboutABadLinkOrName(t *testing.T) {
	room := newHost(t).serve(grabTable)
	ann, bobsDevice, stranger := joinAs(t, room.Host, "Ann"), newUser(t), newUser(t)
	bob := bobsDevice.join(room.Invite, "Bob")
	address, _, _ := strings.Cut(room.Invite, "#")

	expectTurnedAway(stranger, room.Invite+"x", "Cy", "link is wrong", "Ask the host")
	expectTurnedAway(stranger, address, "Cy", "not a whole link", "Copy all of it")
	expectTurnedAway(stranger, address+"elsewhere/#code", "Cy", "no room at this address", "Ask the host")
	expectTurnedAway(stranger, room.Invite, "bob", "Bob is here already", "Choose another name")

	ann.do("invite --new")
	expectTurnedAway(stranger, room.Invite, "Cy", "no longer in use", "Ask the host")
	bobsDevice.join(room.Invite, "Bob").leave() // it still works for those who came by it

	ann.do("seat Bob link")
	seatLink := printedLink.FindString(strings.Join(ann.Events, " "))
	bob.expectEnd(exitFailed, "new device")
	expectTurnedAway(bobsDevice, room.Invite, "Bob", "no longer in use", "Ask the host")
	joinAs(t, seatLink, "Bob").do("draw")
	expectTurnedAway(stranger, seatLink, "Bob", "no longer in use", "Ask the host")
}

func TestALinkOutlivesItsRoom(t *testing.T) {
	host := newHost(t)
	room := host.serve(grabTable)
	network, link := relay.To(t, room.Invite)
	network.Set(relay.Refusing)
	expectTurnedAway(host, link, "Ann", "No room answers", "Check that the host's program is running")

	moved := parseLink(t, host.serve(grabTable).Invite)
	moved.Fragment = parseLink(t, room.Invite).Fragment
	expectTurnedAway(host, moved.String(), "Ann", "no longer in use", "Ask the host")
}

func TestAFullRoomKeepsAPlaceForThoseWhoHaveSeats(t *testing.T) {
	room := newHost(t).serve(grabTable)
	for i := range 80 {
		enterByBrowser(t, room.Invite, "Watcher "+strconv.Itoa(i))
	}
	expectTurnedAway(newUser(t), room.Invite, "Cy", "The room is full", "80", "Ask the host")
	joinAs(t, room.Invite, "Ann").do("draw")
}

func TestOnePersonsScreensAreLimited(t *testing.T) {
	room := newHost(t).serve(grabTable)
	ann := enterByBrowser(t, room.Invite, "Ann")
	for range 16 {
		ann.openTab()
	}
	_, response, err := websocket.Dial(ann.ctx, ann.room+"socket?protocol=1", &websocket.DialOptions{HTTPClient: ann.client})
	if err == nil || response.StatusCode != http.StatusServiceUnavailable {
		t.Errorf("one more screen gives %v", err)
	}
	joinAs(t, room.Invite, "Bob").do("draw")
}

func TestABusyPortSaysWhatToDoAndLeavesNoSave(t *testing.T) {
	busy := parseLink(t, newHost(t).serve(grabTable).Invite).Host
	other := newUser(t)
	other.launch("serve thegame --seats Ann --listen "+busy).expectEnd(exitFailed, busy, "--listen 127.0.0.1:0")
	for path := range filesIn(t, other.home) {
		if strings.Contains(path, "saves") {
			t.Errorf("%s is left behind", path)
		}
	}
}

func TestAGetTakesNoSeat(t *testing.T) {
	room := newHost(t).serve("grab.lua --seats Ann,Bob,bot")
	ann := joinAs(t, room.Host, "Ann")
	bob := enterByBrowser(t, room.Invite, "Bob")
	query := "?protocol=1&name=Cy&link=" + parseLink(t, room.Invite).Fragment
	bob.request(http.MethodGet, query, "", http.StatusOK)
	bob.request(http.MethodGet, "enter"+query, "", http.StatusNotFound)
	bob.request(http.MethodGet, "socket"+query, "", http.StatusBadRequest)
	if ann.do("who"); ann.timesHeard("Cy") > 0 || ann.timesHeard("Bob is away") > 0 {
		t.Errorf("Ann has heard %q", ann.heard)
	}
}

func TestABadMessageIsRefusedWhileTheOthersPlayOn(t *testing.T) {
	room := newHost(t).serve(grabTable)
	ann, bob := enterByBrowser(t, room.Invite, "Ann"), joinAs(t, room.Invite, "Bob")
	line := func(size int) string {
		return fmt.Sprintf(`{"type":"line","id":"1","line":%q}`, strings.Repeat("x", size))
	}
	for message, advice := range map[string]string{
		"draw":                          "Send one JSON object",
		strings.Repeat("[", 100_000):    "Send one JSON object",
		`{"type":"move","id":"1"}`:      `"line"`,
		`{"type":"line","line":"draw"}`: "no id",
		line(65 << 10):                  "64 kB",
		line(1 << 20):                   "1 MB",
	} {
		tab := ann.openTab()
		tab.write(message)
		expectText(t, tab.awaitReply().Error.Message, advice)
		if _, _, err := tab.ws.Read(tab.ctx); websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
			t.Errorf("after %.20q the socket gives %v", message, err)
		}
		bob.do("draw")
	}
	bob.expectCards("Ann", 2)

	// "join" refuses such a line itself, and stays.
	expectText(t, bob.try("chat "+strings.Repeat("x", 70<<10)), "limit")
	bob.do("draw")
}

func TestARoomPlaysBehindAProxy(t *testing.T) {
	const prefix = "/games/hr"
	for name, c := range map[string]struct{ keepsHost, keepsPrefix bool }{
		"it keeps both": {true, true}, "it keeps the host": {true, false}, "it keeps the prefix": {false, true}, "it keeps neither": {false, false},
	} {
		t.Run(name, func(t *testing.T) {
			host, proxy := newHost(t), httptest.NewUnstartedServer(nil)
			defer proxy.Close()
			public := "http://" + proxy.Listener.Addr().String() + prefix + "/"
			room := host.serve(grabTable + " --public-url " + public)
			var kept struct{ Address string }
			noError(t, json.Unmarshal([]byte(filesIn(t, host.home)[host.lastSave()+".room"]), &kept))
			proxy.Config.Handler = &httputil.ReverseProxy{Transport: &http.Transport{}, Rewrite: func(r *httputil.ProxyRequest) {
				r.SetURL(&url.URL{Scheme: "http", Host: kept.Address})
				if c.keepsHost {
					r.Out.Host = r.In.Host
				}
				if !c.keepsPrefix {
					r.Out.URL.Path = strings.TrimPrefix(r.In.URL.Path, prefix)
				}
			}}
			proxy.Start()
			if !strings.HasPrefix(room.Invite, public+"#") {
				t.Fatalf("the invitation is %s", room.Invite)
			}
			ann, bob := enterByBrowser(t, room.Invite, "Ann"), joinAs(t, room.Invite, "Bob")
			ann.request(http.MethodGet, "", "", http.StatusOK)
			ann.openTab().tap("1", "draw")
			bob.awaitCards("Ann", 3)
			bob.do("draw")
			bob.leave()
		})
	}
}

func TestTheQRCodeScansAsThePublicLink(t *testing.T) {
	const public = "http://127.0.0.1/games/hr/" // it is only printed
	room := newHost(t).launch("serve " + grabTable + " --listen 127.0.0.1:0 --public-url " + public)
	var drawing []string
	var link string
	for line := range room.lines {
		if link = printedLink.FindString(string(line)); link != "" {
			break
		} else if strings.Contains(string(line), "█") {
			drawing = append(drawing, strings.TrimSuffix(string(line), "\n"))
		}
	}
	if drawing == nil {
		t.Fatal("no code is drawn")
	}
	if scanned, err := qr.Decode(photograph(drawing)); scanned != link || !strings.HasPrefix(link, public+"#") {
		t.Errorf("the code scans as %q (%v), and the link is %q", scanned, err, link)
	}
}

// photograph shows half blocks as light text on a dark screen.
func photograph(lines []string) image.Image {
	const scale = 6
	photo := image.NewGray(image.Rect(0, 0, len([]rune(lines[0]))*scale, 2*len(lines)*scale))
	for y := range photo.Rect.Dy() {
		row, lit := []rune(lines[y/scale/2]), []string{"█▀", "█▄"}[y/scale%2]
		for x := range photo.Rect.Dx() {
			if strings.ContainsRune(lit, row[x/scale]) {
				photo.Set(x, y, color.White)
			}
		}
	}
	return photo
}
