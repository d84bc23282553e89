package room

import "houserules/repl/internal/wire"

// Knock says what [Room.Enter] would make of a link and a token, and changes nothing.
func (r *Room) Knock(link, held string) (greeting wire.Greeting, err error) {
	err = errClosed
	_ = r.do(func() { greeting, err = r.knock(link, held) }) // if it does not run, err stands
	return greeting, err
}

func (r *Room) knock(link, held string) (wire.Greeting, error) {
	greeting := wire.Greeting{Run: r.run, Game: r.gameTitle(), Seats: r.unclaimedSeats()}
	switch way, isValid := r.findWayIn(link); {
	case !isValid:
	case way.Name != "":
		greeting.Link, greeting.Name = wire.OwnLink, way.Name
	case way.For == forHost:
		greeting.Link = wire.HostLink
	default:
		greeting.Link = wire.InvitationLink
	}
	switch p := r.holder(held); {
	case p != nil:
		greeting.You = p.Name
	case link == "":
		return wire.Greeting{}, errNoPlace
	case greeting.Link == "":
		return wire.Greeting{}, errBadLink
	}
	for _, p := range r.people {
		if p.screens != nil {
			greeting.People = append(greeting.People, p.Name)
		}
	}
	return greeting, nil
}

var errNoPlace = wire.Deny(wire.BadLink, "This device has no place in the room. Ask the host for a link, and open all of it.")

func (r *Room) gameTitle() string {
	if r.gathering == nil {
		return r.onlooker().Rulebook().Game.Title
	}
	if r.gathering.game == "" {
		return ""
	}
	return r.gathering.book.Game.Title
}
