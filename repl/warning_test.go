package repl_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"houserules/repl"
)

func TestALateWarningComesInTheNextObject(t *testing.T) {
	in, typed, err := os.Pipe()
	noError(t, err)
	defer in.Close()
	printed, out := io.Pipe()
	o := plainOptions()
	o.JSON, o.In, o.Out, o.Err = true, in, out, io.Discard
	go func() { out.CloseWithError(repl.Play(o, "thegame", repl.TableFlags{})) }()
	objects := json.NewDecoder(printed)
	next := func() string {
		var object struct{ Events []string }
		noError(t, objects.Decode(&object))
		return strings.Join(object.Events, "\n")
	}
	next()
	fmt.Fprintln(typed, `after play if g.turns > 2 do g:tell(g.up1.cards[99].face) end`)
	events := next()
	// Each line gets one object, however long the playtest takes.
	for tries := 0; !strings.Contains(events, "Warning") && tries < 6000; tries++ {
		time.Sleep(10 * time.Millisecond)
		fmt.Fprintln(typed)
		events = next()
	}
	if !strings.Contains(events, "type: undo") {
		t.Errorf("the warning offers no undo: %s", events)
	}
	noError(t, typed.Close())
	if objects.More() {
		t.Error("an object came without a line")
	}
}
