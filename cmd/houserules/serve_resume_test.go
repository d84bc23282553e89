package main

import (
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// filesIn gives the content of each file under a folder, by its path.
func filesIn(t testing.TB, folder string) map[string]string {
	files := map[string]string{}
	noError(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		files[path] = string(content)
		return err
	}))
	return files
}

// lastSave gives the automatic save that has a room's links beside it.
func (u user) lastSave() string {
	for path, content := range filesIn(u.t, u.path("state")) {
		if save, isRoom := strings.CutSuffix(path, ".room"); isRoom && strings.Contains(content, `"links"`) {
			return save
		}
	}
	u.t.Fatal("there is no room to resume")
	return ""
}

func TestAKilledRoomResumesWithTheSameLinksSeatsAndHands(t *testing.T) {
	const named = " --save friday.jsonl"
	rematch := []string{"finish", "rematch", "draw"}
	for name, c := range map[string]struct {
		flags  string
		lines  []string
		resume string // SAVE stands for the automatic one
	}{
		"the latest":                        {"", nil, "--resume"},
		"a path":                            {"", nil, "--resume SAVE"},
		"a path after =":                    {"", nil, "--resume=SAVE"},
		"a named save":                      {named, nil, "--resume friday.jsonl"},
		"the latest, which is named":        {named, nil, "--resume"},
		"before a rematch":                  {"", []string{"finish"}, "--resume"},
		"before a named save's rematch":     {named, []string{"finish"}, "--resume"},
		"after a rematch":                   {"", rematch, "--resume"},
		"the latest after a named one":      {named, rematch, "--resume"},
		"a named save after a rematch":      {named, rematch, "--resume=friday.jsonl"},
		"a named save after more rematches": {named, append(rematch, rematch...), "--resume friday.jsonl"},
	} {
		t.Run(name, func(t *testing.T) {
			host := newHost(t)
			room, annsDevice, bobsDevice := host.serve(grabTable+c.flags), newUser(t), newUser(t)
			ann, bob := annsDevice.join(room.Host, "Ann"), bobsDevice.join(room.Invite, "Bob")
			ann.do("draw")
			ann.do(c.lines...)
			bob.do("show")
			ann.leave()
			bob.leave()
			room.kill()

			if before, namesSave := strings.CutSuffix(c.resume, "SAVE"); namesSave {
				c.resume = before + host.lastSave()
			}
			if resumed := host.serve(c.resume); resumed.roomLinks != room.roomLinks {
				t.Fatalf("the links were %v, and are %v", room.roomLinks, resumed.roomLinks)
			}
			annAgain, bobAgain := annsDevice.join(room.Host, "Ann"), bobsDevice.join(room.Invite, "Bob")
			for before, after := range map[*guest]*guest{ann: annAgain, bob: bobAgain} {
				if !reflect.DeepEqual(before.shownTable, after.shownTable) || !reflect.DeepEqual(before.Result, after.Result) {
					t.Errorf("%s had\n%+v, and has\n%+v", before.You, before.joinedView, after.joinedView)
				}
			}
			annAgain.do("invite")
		})
	}
}

// Each kill comes among a run of lines, so that it finds the room at work.
func TestNoAnsweredMoveIsLostWhenARoomIsKilled(t *testing.T) {
	host, device := newHost(t), newUser(t)
	room := host.serve(grabTable)
	dice, answered := rand.New(rand.NewPCG(1, 0)), 0
	const dealt, run = 2, 12
	for range 10 {
		ann := device.join(room.Invite, "Ann")
		// One more may have been saved, and not yet answered.
		if kept := ann.cardsOf("Ann") - dealt; kept < answered || kept > answered+1 {
			t.Fatalf("%d moves were answered, and %d are kept", answered, kept)
		}
		ann.write(strings.Repeat("draw\n", run-1) + "draw")
		for range dice.IntN(run / 2) {
			ann.awaitReply()
		}
		room.kill()
		ann.killAndReadOn()
		answered = ann.cardsOf("Ann") - dealt
		room = host.serve("--resume")
	}
}

// killAndReadOn leaves the guest with the last table that was printed.
func (g *guest) killAndReadOn() {
	_ = g.cmd.Process.Kill() // it may have ended
	for line := range g.lines {
		noError(g.t, json.Unmarshal(line, &g.joinedView))
	}
}

func TestAGuestWhoStaysIsTakenBackAfterARestart(t *testing.T) {
	host := newHost(t)
	room := host.serve(grabTable)
	ann := joinAs(t, room.Invite, "Ann")
	ann.do("draw")
	room.kill()
	host.serve("--resume")
	ann.awaitEvent("restarted")
	ann.do("draw")
	if ann.expectCards("Ann", 4); ann.timesHeard("draws") != 2 {
		t.Errorf("Ann has heard %q", ann.heard)
	}
}

func TestTheHostsFilesHoldNoToken(t *testing.T) {
	host, device := newHost(t), newUser(t)
	room := host.serve(grabTable + " --creator Cy --save friday.jsonl")
	ann := device.join(room.Host, "Ann")
	device.join(room.Creator, "Cy")
	device.join(room.Invite, "Bob").do("draw")
	ann.do("seat Bob link")
	links := append(slices.Compact(printedLink.FindAllString(strings.Join(ann.Events, " "), -1)), room.Invite, room.Host, room.Creator)
	var tokens []string
	for _, link := range links {
		tokens = append(tokens, parseLink(t, link).Fragment)
	}
	for _, token := range filesIn(t, device.path("state/houserules/tokens")) {
		tokens = append(tokens, strings.TrimSpace(token))
	}
	if len(tokens) != 7 {
		t.Fatalf("found %q; want four links and three people's tokens", tokens)
	}
	room.kill()
	written := filesIn(t, host.home)
	written["the log"] = room.stderr.String()
	for path, content := range written {
		for _, token := range tokens {
			if strings.Contains(strings.ToLower(content), strings.ToLower(token)) {
				t.Errorf("%s holds the token %s", path, token)
			}
		}
	}
}

func TestAnEditedRoomFileIsReadOrSaysWhatToDo(t *testing.T) {
	host, device := newHost(t), newUser(t)
	room := host.serve("grab.lua --seats Zoë,Bob --save friday.jsonl")
	before := device.join(room.Invite, "Zoë")
	before.leave()
	room.kill()
	const file, resume = "friday.jsonl.room", "--resume friday.jsonl"
	whole := host.read(file)
	for content, advice := range map[string]string{
		"":                                      "Delete it",
		whole[:len(whole)/2]:                    "Delete it",
		strings.Replace(whole, "Zoë", "", 1):    "Delete it",
		strings.Replace(whole, "1,", `"1",`, 1): "at line 2",
		`{"format":99}`:                         "Update houserules",
	} {
		host.write(file, content)
		host.launch("serve --listen 127.0.0.1:0 "+resume).expectEnd(exitFailed, file, advice)
	}
	host.write(file, "\ufeff"+strings.NewReplacer("\n", "\r\n", "Zoë", " Zoe\u0308 ").Replace(whole))
	host.serve(resume)
	if after := device.join(room.Invite, "Zoë"); !reflect.DeepEqual(after.Piles, before.Piles) {
		t.Errorf("Zoë saw %v, and sees %v", before.Piles, after.Piles)
	}
}
