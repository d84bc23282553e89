package room

import (
	"cmp"
	"crypto/rand"
	"slices"

	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/text"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

// ID tells the room from others. It is no secret, and never changes.
func (r *Room) ID() string { return r.keys.Room }

// Enter lets someone in by a link, and gives their name and their own token.
// held is the token that their device already has, if any.
func (r *Room) Enter(e wire.Entry, held string) (name, token string, err error) {
	err = errClosed
	_ = r.do(func() { name, token, err = r.enter(e, held) }) // if it does not run, err stands
	return name, token, err
}

var errBadLink = wire.Deny(wire.BadLink, "That link is wrong, or is no longer in use. Ask the host for the present one, and copy all of it.")

func (r *Room) enter(e wire.Entry, held string) (name, token string, err error) {
	p, came := r.holder(held), hashOf(e.Link)
	way, isValid := r.findWayIn(e.Link)
	name = cmp.Or(way.Name, setup.CleanName(e.Name))
	asksForNoName := e.Name == "" && way.Name == ""
	if asksForNoName && way.For == forHost {
		name = "Host"
	}
	if p != nil && (asksForNoName || nameKey(p.Name) == nameKey(name) || !isValid) {
		// They are back. A link that has been replaced since still works for them.
		if !isValid && !slices.Contains(p.CameBy, came) {
			return "", "", errBadLink
		}
		if !slices.Contains(p.CameBy, came) {
			r.admit(p, way, came)
		}
		return p.Name, held, nil
	}
	if !isValid {
		return "", "", errBadLink
	}
	if p, err = r.personFor(way, name, e.Watch); err != nil {
		return "", "", err
	}
	token = rand.Text()
	p.Tokens = append(p.Tokens[max(0, len(p.Tokens)-maxScreens+1):], hashOf(token))
	r.admit(p, way, came)
	return p.Name, token, nil
}

// findWayIn finds a link that is still in use.
func (r *Room) findWayIn(code string) (way link, isValid bool) {
	way, isValid = r.keys.findLink(code)
	return way, isValid && (way.For != forCreator || way.Name == r.creator())
}

// admit gives a person what their link gives, and keeps a note of it.
func (r *Room) admit(p *person, way link, came string) {
	if way.For == forHost && !p.Host {
		p.Host, r.changed = true, true
	}
	if way.For == forSeat {
		r.keys.revoke(forSeat, way.Name)
	}
	if !slices.Contains(p.CameBy, came) {
		p.CameBy = append(p.CameBy, came)
	}
	r.saveKeys()
}

// personFor gives the person that a new device is for.
func (r *Room) personFor(way link, name string, watches bool) (*person, error) {
	p, isOwnLink := r.find(name), way.Name != ""
	seat, hasSeat := r.seatOf(name)
	switch {
	case !isOwnLink && name != "" && nameKey(name) == nameKey(r.creator()):
		return nil, wire.Deny(wire.BadName, "%s is the creator, who joins by the creator's own link. Ask the host for that, or choose another name.", r.creator())
	case p != nil && (isOwnLink || p.Host && way.For == forHost):
		return p, nil
	case p != nil:
		return nil, wire.Deny(wire.BadName, `%s is here already, on another device. Choose another name, or if that is you, ask the host for a link for a new device. At a prompt, that is: seat %[1]s link`, p.Name)
	case len(r.people) >= maxPeople && !hasSeat && !isOwnLink && way.For != forHost:
		return nil, wire.Deny(wire.Full, "The room is full: it takes %d people. Ask the host to make room.", maxPeople)
	case hasSeat && seat.Bot == "" && watches && !isOwnLink:
		return nil, wire.Deny(wire.BadName, "A seat is waiting for %s. To take it, join without --watch. To watch, choose another name.", seat.Name)
	case hasSeat && (seat.Bot == "" || !isBotName(seat.Name)):
		name = seat.Name
	case !isOwnLink:
		if err := checkGuestName(name); err != nil {
			return nil, err
		}
	}
	p = r.addPerson(name)
	p.Watches = watches && !hasSeat
	r.welcome(p, way.For == forHost)
	return p, nil
}

// welcome finds a newcomer a place, and says what that is. A host who names no
// seat watches, since the bots were the host's own choice.
func (r *Room) welcome(p *person, isHost bool) {
	r.tellAllBut(p, p.Name+" joins.")
	_, hasSeat := r.seatOf(p.Name)
	if r.gathering != nil || hasSeat || p.Name == r.creator() {
		return
	}
	isFree := func(seat journal.Seat) bool { return seat.Bot != "" && isBotName(seat.Name) }
	i := slices.IndexFunc(r.seats(), isFree)
	if i >= 0 && !p.Watches && !isHost && !r.onlooker().IsOver() && r.sitting.Table.Reseat(r.seats()[i].Name, journal.Seat{Name: p.Name}) == nil {
		return
	}
	said := "You are watching."
	if !p.Watches {
		said = "You are watching, until the host gives you a seat or starts the next game."
	}
	if free := r.unclaimedSeats(); free != nil && !p.Watches {
		said += " Seats are waiting for " + text.List(free, "and") + ", who must join under those names."
	}
	r.tell(snapshot.Event{Kind: snapshot.Room, Text: said, Private: true}, func(other *person) bool { return other == p })
}

// Connect gives a screen to the person whose token it is.
func (r *Room) Connect(token string, from wire.Position) (conn wire.Conn, err error) {
	err = errClosed
	_ = r.do(func() { conn, err = r.connect(token, from) }) // if it does not run, err stands
	return conn, err
}

func (r *Room) connect(token string, from wire.Position) (wire.Conn, error) {
	p := r.holder(token)
	if p == nil {
		return nil, wire.Deny(wire.BadLink, "This device has no place in the room any more. Ask the host for a link.")
	}
	if len(p.screens) == maxScreens {
		return nil, wire.Deny(wire.Full, "You have %d screens open on this room, which is the limit. Close one.", maxScreens)
	}
	if p.screens == nil {
		if p.hasConnected {
			r.tellAllBut(p, p.Name+" is back.")
		}
		r.takeSeatBack(p)
	}
	return r.attach(p, from), nil
}
