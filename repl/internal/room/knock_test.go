package room_test

import (
	"errors"
	"strings"
	"testing"

	"houserules/repl/internal/wire"
)

func TestAKnockSaysWhatALinkIsForAndChangesNothing(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("uno --seats Ann,Bob --creator Cy")
		ann := p.join("Ann")
		ann.news()
		knock := func(link, token string) wire.Greeting {
			_, code, _ := strings.Cut(link, "#")
			greeting, err := p.room.Knock(code, token)
			p.must(err)
			return greeting
		}

		invited := knock(p.links.Invite, "")
		p.equal(invited, wire.Greeting{Run: invited.Run, Link: wire.InvitationLink, Game: "Uno", People: []string{"Ann"}, Seats: []string{"Bob"}})
		p.equal(knock(p.links.Host, "").Link, wire.HostLink)
		p.equal(knock(p.links.Creator, "").Name, "Cy")
		p.equal(knock("", ann.token).You, "Ann")
		p.equal(knock("#replaced", ann.token).Link, "")
		p.deliver()
		p.equal(ann.news(), "")
	})
}

func TestAKnockWithNoRightLinkOrTokenLearnsNothing(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("uno --seats Ann,Bob")
		for _, code := range []string{"", "wrong"} {
			greeting, err := p.room.Knock(code, "wrong")
			if denial, ok := errors.AsType[*wire.Denial](err); !ok || denial.Reason != wire.BadLink {
				t.Errorf("a knock with %q gave %v", code, err)
			}
			p.equal(greeting, wire.Greeting{})
		}
	})
}
