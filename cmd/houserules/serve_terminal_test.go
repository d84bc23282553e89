//go:build unix

package main

import (
	"strings"
	"testing"

	"houserules/cmd/houserules/internal/relay"
)

func TestALineTypedAgainWhileItsReplyLagsCountsOnce(t *testing.T) {
	room := newHost(t).serve(grabTable)
	network, link := relay.To(t, room.Invite)
	bob, ann := joinAs(t, room.Invite, "Bob"), newUser(t).terminal("join --name Ann "+link, "NO_COLOR=1")
	ann.expect("Ann> ")
	network.Set(relay.Lagging)
	ann.at("", "draw\r")
	bob.awaitCards("Ann", 3)
	ann.at("", "draw\r")
	network.AwaitDial()
	network.AwaitDial()
	network.Set(relay.Passing)
	ann.expect("counted once")
	bob.do("show")
	bob.expectCards("Ann", 3)
}

func TestARoomCannotCompleteALineToOneThatSendsAFile(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("diary.lua", "mine")
	for _, completion := range []string{"send diary.lua", ":add diary.lua", "export planted"} {
		link := fakeRoom(t, `"you":"Ann"`, `"reply":{"id":"ID","completions":["`+completion+`"]}`)
		term := u.terminal("join --name Ann "+link, "NO_COLOR=1")
		term.at("Ann> ", "dr\t~")
		if shown := term.expect("~"); strings.Contains(shown, completion) {
			t.Errorf("the line has become %q", shown)
		}
	}
}
