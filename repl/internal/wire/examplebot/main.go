// Examplebot takes a seat in a room, and makes random moves until the game ends.
// It knows no game, and uses nothing of houserules but the protocol in ../README.md.
//
//	go run ./repl/internal/wire/examplebot "LINK" NAME
package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"log"
	mathrand "math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const protocol = 1

// table has the few fields of a snapshot that this bot needs.
type table struct {
	Seat    string
	Waiting []string
	Moves   []struct{ Line string }
	Request *struct{ Waiting []string }
	Result  *struct{ Text string }
}

type update struct {
	View    int
	Table   *table
	Reply   *struct{ Error *struct{ Message string } }
	Goodbye string
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal(`Give a link and a name: examplebot "LINK" NAME`)
	}
	result, err := play(context.Background(), os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
}

// play gives the result of the game, in words.
func play(ctx context.Context, link, name string) (string, error) {
	room, code, _ := strings.Cut(link, "#")
	token, err := enter(room, code, name)
	if err != nil {
		return "", err
	}
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}}
	socket, _, err := websocket.Dial(ctx, fmt.Sprint(room, "socket?protocol=", protocol), options)
	if err != nil {
		return "", err
	}
	defer socket.CloseNow()
	socket.SetReadLimit(16 << 20)

	var now table
	var sent string      // the line that has yet to be answered
	var refused []string // since the table last changed
	for {
		// Decoding into the same table keeps the fields that the update leaves out.
		u := update{Table: &now}
		if err := wsjson.Read(ctx, socket, &u); err != nil {
			return "", err
		}
		switch {
		case u.Goodbye != "":
			return "", fmt.Errorf("the room said goodbye: %s", u.Goodbye)
		case now.Result != nil:
			return now.Result.Text, nil
		case u.Reply != nil && u.Reply.Error != nil:
			refused = append(refused, sent)
		case u.Reply != nil || sent == "":
			refused = nil
		default:
			continue
		}
		if sent = choose(now, refused); sent != "" {
			request := map[string]any{"type": "line", "id": rand.Text(), "line": sent, "view": u.View}
			if err := wsjson.Write(ctx, socket, request); err != nil {
				return "", err
			}
		}
	}
}

// choose gives a line to send, or "". A secret rule may refuse a move that is listed.
func choose(now table, refused []string) string {
	if now.Request != nil && slices.Contains(now.Request.Waiting, now.Seat) {
		return ":yes" // to someone's undo
	}
	if !slices.Contains(now.Waiting, now.Seat) {
		return ""
	}
	for _, i := range mathrand.Perm(len(now.Moves)) {
		if line := now.Moves[i].Line; !slices.Contains(refused, line) {
			return line
		}
	}
	return ""
}

// enter trades the code in a link for a token of the bot's own.
func enter(room, code, name string) (token string, err error) {
	entry, err := json.Marshal(map[string]any{"protocol": protocol, "link": code, "name": name})
	if err != nil {
		return "", err
	}
	response, err := http.Post(room+"enter", "application/json", bytes.NewReader(entry))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	for _, cookie := range response.Cookies() {
		if strings.HasPrefix(cookie.Name, "houserules_") {
			return cookie.Value, nil
		}
	}
	denial, _ := io.ReadAll(response.Body) // as much of it as came
	return "", fmt.Errorf("the room answered %s: %s", response.Status, denial)
}
