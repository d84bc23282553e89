package main

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"houserules/cmd/houserules/internal/relay"
)

func TestTheHostDropsOutAndReturnsAsHost(t *testing.T) {
	room := newHost(t).serve(grabTable)
	network, link := relay.To(t, room.Host)
	ann, bob := joinAs(t, link, "Ann"), joinAs(t, room.Invite, "Bob")

	network.Set(relay.Refusing)
	bob.awaitEvent("Ann is away.")
	bob.do("draw")
	expectText(t, bob.try("invite --new"), "Only the host")

	network.Set(relay.Passing)
	ann.awaitCards("Bob", 3)
	ann.do("invite --new")
}

func TestAGuestCatchesUpAfterSilence(t *testing.T) {
	for name, silence := range map[string]struct {
		weather relay.Weather
		isLong  bool // she tries other connections meanwhile
	}{
		"a short stall": {relay.Stalling, false}, "a long stall": {relay.Stalling, true},
		"a short loss": {relay.Discarding, false}, "a long loss": {relay.Discarding, true},
	} {
		t.Run(name, func(t *testing.T) {
			room := newHost(t).serve(grabTable)
			network, link := relay.To(t, room.Invite)
			bob, ann := joinAs(t, room.Invite, "Bob"), joinAs(t, link, "Ann")

			network.Set(silence.weather)
			bob.do("draw", "grab", "draw", "chat done")
			if silence.isLong {
				network.AwaitDial()
			}
			network.Set(relay.Passing)

			ann.awaitEvent("<Bob> done")
			ann.expectCards("Bob", 4)
			ann.do("draw")
			if ann.You != "Ann" || slices.Contains(ann.Moves, "grab") || ann.timesHeard("Bob draws") != 2 || ann.timesHeard("Bob grabs") != 1 {
				t.Errorf("%s may %q, and has heard %q", ann.You, ann.Moves, ann.heard)
			}
		})
	}
}

func TestALineTypedDuringSilenceCountsOnce(t *testing.T) {
	for name, weather := range map[string]relay.Weather{"stalled": relay.Stalling, "lost": relay.Discarding, "answered late": relay.Lagging} {
		t.Run(name, func(t *testing.T) {
			room := newHost(t).serve(grabTable)
			network, link := relay.To(t, room.Invite)
			ann := joinAs(t, link, "Ann")
			network.Set(weather)
			ann.write("draw")
			network.AwaitDial()
			network.Set(relay.Passing)
			ann.awaitReply()
			ann.expectCards("Ann", 3)
			ann.do("show")
			ann.expectCards("Ann", 3)
		})
	}
}

func TestALineWhoseReplyIsLostCountsOnce(t *testing.T) {
	room := newHost(t).serve(grabTable)
	network, link := relay.To(t, room.Invite)
	bob, ann := joinAs(t, room.Invite, "Bob"), joinAs(t, link, "Ann")
	network.Set(relay.Lagging)
	ann.write("draw")
	bob.awaitCards("Ann", 3)
	network.Set(relay.Refusing)
	network.Set(relay.Passing)
	if ann.awaitReply(); ann.Error != nil || ann.cardsOf("Ann") != 3 || ann.timesHeard("draws") != 1 {
		t.Errorf("Ann has %d cards, and has heard %q (%v)", ann.cardsOf("Ann"), ann.heard, ann.Error)
	}
}

func TestADoubleTapDrawsOneCard(t *testing.T) {
	room := newHost(t).serve(grabTable)
	bob := joinAs(t, room.Invite, "Bob")
	ann := enterByBrowser(t, room.Invite, "Ann").openTab()

	// The tab reads nothing between its taps, as if the replies lagged.
	ann.tap("1", "draw")
	bob.awaitCards("Ann", 3)
	ann.tap("2", "draw")
	if reply := ann.awaitReply(); reply != (tabReply{ID: "1"}) {
		t.Errorf("the first tap is answered with %+v", reply)
	}
	expectText(t, ann.awaitReply().Error.Message, "counted once")

	other := ann.openTab()
	other.tap("1", "draw")
	if reply := other.awaitReply(); reply != (tabReply{ID: "1"}) {
		t.Errorf("the same line again is answered with %+v", reply)
	}
	bob.do("show")
	bob.expectCards("Ann", 3)

	ann.tap("3", "draw") // now that she has seen her card, she means it
	bob.awaitCards("Ann", 4)
}

func TestTwoSeatsActFromOneView(t *testing.T) {
	room := newHost(t).serve(grabTable)
	network, link := relay.To(t, room.Invite)
	bob, ann := joinAs(t, room.Invite, "Bob"), joinAs(t, link, "Ann")
	// comeSecond has Ann move before she can see that Bob has.
	comeSecond := func(line string) {
		network.Set(relay.Stalling)
		ann.write(line)
		bob.do(line)
		network.Set(relay.Passing)
		ann.awaitReply()
	}
	comeSecond("draw")
	ann.expectCards("Ann", 3)
	ann.expectCards("Bob", 3)

	if comeSecond("grab"); ann.Error == nil {
		t.Fatal("both have the one prize")
	}
	expectText(t, ann.Error.Message, "Bob", "first", "The prize has gone.")
}

func TestEightScreensOfOnePerson(t *testing.T) {
	room := newHost(t).serve(grabTable)
	bob, device := joinAs(t, room.Invite, "Bob"), newUser(t)
	var screens []*guest
	for range 8 {
		screens = append(screens, device.join(room.Invite, "Ann"))
	}
	for i, screen := range screens {
		screen.awaitCards("Ann", 2+i)
		screen.do("draw")
	}
	last := screens[7]
	for _, screen := range screens[:7] {
		if screen.awaitCards("Ann", 10); !reflect.DeepEqual(screen.Piles, last.Piles) {
			t.Errorf("one screen shows %v, and another %v", screen.Piles, last.Piles)
		}
		screen.leave()
	}
	last.do("chat still here")
	if bob.awaitEvent("still here"); bob.timesHeard("away") > 0 {
		t.Errorf("Bob has heard %q", bob.heard)
	}
	last.leave()
	bob.awaitEvent("Ann is away.")
}

func TestAnOpenQuestionShutsNothingElseOut(t *testing.T) {
	room := newHost(t).serve(grabTable)
	ann, bob := joinAs(t, room.Invite, "Ann"), joinAs(t, room.Invite, "Bob")
	ann.do("bet", "chat let me think", "rules", "who")
	bob.do("chat take your time", "show")
	if ann.Question != "How much?" || len(ann.Moves) != 3 || bob.Question != "" {
		t.Fatalf("Ann is asked %q and may %q, and Bob is asked %q", ann.Question, ann.Moves, bob.Question)
	}
	// Whatever can be done is on offer.
	for _, g := range []*guest{bob, ann} {
		for _, line := range []string{"draw", "grab"} {
			isOffered := slices.Contains(g.Moves, line)
			if refusal := g.try(line); isOffered != (refusal == "") {
				t.Errorf("%s is offered %q, and %q gives %q", g.You, g.Moves, line, refusal)
			}
		}
	}
	ann.do(ann.Moves[2])
	bob.await(func() bool { return bob.Scores["Ann"] == 3 })
	bob.do("draw")
}

func TestAFloodIsAnsweredInOrderWhileOthersPlay(t *testing.T) {
	room := newHost(t).serve(grabTable)
	bob := joinAs(t, room.Invite, "Bob")
	ann := enterByBrowser(t, room.Invite, "Ann").openTab()
	const lines = 100 // twice what anyone may send in a second
	for i := range lines {
		ann.tap(strconv.Itoa(i), "chat flood "+strconv.Itoa(i))
	}
	bob.do("draw")
	for i := range lines {
		if reply := ann.awaitReply(); reply != (tabReply{ID: strconv.Itoa(i)}) {
			t.Fatalf("line %d is answered with %+v", i, reply)
		}
	}
	if bob.awaitEvent("flood 99"); bob.timesHeard("flood") != lines {
		t.Errorf("Bob has heard %d of %d lines", bob.timesHeard("flood"), lines)
	}
}
