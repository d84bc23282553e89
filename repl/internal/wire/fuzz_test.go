package wire_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"houserules/core/table"
	"houserules/repl/internal/render"
	"houserules/repl/internal/wire"
)

func FuzzReadRequest(f *testing.F) {
	for _, seed := range []string{
		`{"type":"line","id":"1","line":"play 47 up1","run":"abc","view":3,"width":80,"color":true,"seq":1}`,
		`{"type":"line","id":"2","line":":send a.lua","file":{"name":"a.lua","text":"rule {}"}}`,
		`{"type":"complete","id":"3","line":"pl"}`, `{"type":"cancel"}`, `{"type":"sync","got":2}`,
		`{"type":"line","id":4}`, `{"id":"5","view":1e99}`, `{"type":"line","id":"\ud800"}`, `null`, `[[[[`, "\xff",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		request, err := wire.ReadRequest(message)
		if len(request.ID) > wire.MaxID || len(request.Line) > wire.MaxLine {
			t.Fatalf("%+v is past the limits", request)
		}
		if err != nil {
			if request != (wire.Request{ID: request.ID}) {
				t.Fatalf("a refused message gives more than its id: %+v", request)
			}
			return
		}
		again, err := wire.ReadRequest(asJSON(t, request))
		if err != nil || !reflect.DeepEqual(again, request) {
			t.Fatalf("%+v is read back as %+v (%v)", request, again, err)
		}
	})
}

// FuzzDecoder takes a socket's messages, one to a line. Whatever is accepted must
// be fit to draw, and to pass on.
func FuzzDecoder(f *testing.F) {
	for _, seed := range []string{
		`{"seq":1,"table":{"rules":null,"round":1,"request":{},"question":{},"moves":[{"args":["x"]}]}}`,
		`{"seq":1,"table":{"round":1,"seat":"A","seats":[{"name":"A"}],"pile_names":["a"],"piles":[{"name":"a","owner":"A","role":"hand","count":-1,"cards":["x","y"],"spread":true}]}}
{"seq":2,"events":[{"kind":"chat","seat":"A","text":"\u001b[2J"}],"table":{"result":{},"piles":[{"name":"a","keep":1,"count":1}]}}`,
		`{"seq":1,"reply":{"id":"1","error":{"message":"Type: x\ny"}},"table":{"people":[{"name":"A"}],"statuses":["  x"]}}`,
	} {
		f.Add([]byte(seed))
	}
	m := deal(f, "thegame", 1)
	ann := follower{who: m.Person("Ann", table.Access{})}
	_, first := ann.next(f)
	m.move(f)
	_, second := ann.next(f)
	f.Add(bytes.Join([][]byte{first, second}, []byte("\n")))

	f.Fuzz(func(t *testing.T, messages []byte) {
		var decoder, nextDecoder wire.Decoder
		var encoder wire.Encoder
		for message := range bytes.Lines(messages) {
			update, err := decoder.Decode(message)
			if err != nil {
				continue
			}
			if drawn := render.Clean(draw(update)); strings.ContainsAny(drawn, "\r\a\b") {
				t.Fatalf("%q steers a terminal", drawn)
			}
			encoded, err := encoder.Encode(update)
			noError(t, err)
			again, err := nextDecoder.Decode(encoded)
			noError(t, err)
			if got, want := asJSON(t, again.Table), asJSON(t, update.Table); !bytes.Equal(got, want) {
				t.Fatalf("the table is passed on as\n%s; want\n%s", got, want)
			}
		}
	})
}

func draw(update wire.Update) string {
	screen := render.Screen{Width: 40, Color: true}
	lines := append(screen.Opening(update.Table.Rules, false), screen.Table(update.Table)...)
	lines = append(lines, screen.OutOfTurn(update.Table)...)
	for _, event := range update.Events {
		lines = append(lines, screen.Event(event)...)
	}
	if reply := update.Reply; reply != nil && reply.Error != nil {
		lines = append(lines, screen.Error(reply.Error.Message, reply.Error.Rule)...)
	}
	return strings.Join(lines, "\n")
}
