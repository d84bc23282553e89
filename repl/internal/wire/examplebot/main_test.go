package main

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"houserules/repl"
	"houserules/rulesets"
	"houserules/scripting"
)

// serve opens a room on loopback until the test ends, and gives its invitation.
func serve(t *testing.T, setup string) string {
	t.Helper()
	game, flags, err := repl.ParseTable(setup)
	if err != nil {
		t.Fatal(err)
	}
	printed, out := io.Pipe()
	o := repl.Options{Language: &scripting.Lua{}, Shelf: rulesets.Shelf{}, Out: out, Err: io.Discard, JSON: true}
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		out.CloseWithError(repl.Serve(t.Context(), o, game, flags, repl.RoomFlags{Listen: "127.0.0.1:0"}))
	}()
	t.Cleanup(func() { <-closed })
	var links struct{ Invite string }
	if err := json.NewDecoder(printed).Decode(&links); err != nil {
		t.Fatal(err)
	}
	return links.Invite
}

func TestTwoBotsPlayAGameToItsEnd(t *testing.T) {
	for name, setup := range map[string]string{
		"moves alone":          "thegame --seats Ann,Bob",
		"questions, with bots": "hearts --seats Ann,bot:random,Bob,bot:random --set target=1",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			link := serve(t, setup+" --seed 1")
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			results := make(chan string)
			for _, seat := range []string{"Ann", "Bob"} {
				go func() {
					result, err := play(ctx, link, seat)
					if err != nil {
						t.Errorf("%s: %v", seat, err)
					}
					results <- result
				}()
			}
			if first, second := <-results, <-results; first == "" || first != second {
				t.Errorf("the bots were told the results %q and %q", first, second)
			}
		})
	}
}

func TestTheBotSaysWhyItWasTurnedAway(t *testing.T) {
	_, err := play(t.Context(), serve(t, "thegame --seats Ann,Bob")+"x", "Ann")
	if err == nil || !strings.Contains(err.Error(), "That link is wrong") {
		t.Errorf("got %v, want to hear that the link is wrong", err)
	}
}
