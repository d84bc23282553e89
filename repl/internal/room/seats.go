package room

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/render"
)

func requireHost(s *screen, what string) error {
	if s.isHost() {
		return nil
	}
	return &core.Refusal{Reason: "Only the host may " + what + "."}
}

func seatHelp() []string {
	return []string{
		"  seat Ann bot    A bot plays for Ann, until Ann connects or moves again.",
		"  seat Ann Bob    Bob, who is watching, takes Ann's seat with its cards.",
		"  seat Ann link   Shows a link for Ann's new device, and shuts the old ones out.",
	}
}

// seatNames lists the seats, and the people who have none.
func (r *Room) seatNames() (names []string) {
	for _, seat := range r.seats() {
		names = append(names, seat.Name)
	}
	for _, name := range append(r.names(), r.creator()) {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// giveSeat gives a seat to a bot, to another person, or to its own person's new device.
func (r *Room) giveSeat(l *prompt.Line, s *screen, rest string) error {
	if err := requireHost(s, "give out seats"); err != nil {
		return err
	}
	name, to := prompt.CutName(rest, r.seatNames())
	if name == "" || to == "" {
		return core.Mistakef("Say whose seat, and who gets it: seat NAME bot, seat NAME link, or seat NAME PERSON. The names are %s.", text.List(r.seatNames(), "and"))
	}
	if text.Fold(to) == "link" {
		return r.linkNewDevice(l, s.person, name)
	}
	seat, hasSeat := r.seatOf(name)
	taker := r.find(to)
	_, isSeated := r.seatOf(to)
	switch {
	case !hasSeat:
		return core.Mistakef("%s has no seat to give. Name the seat first, and then who gets it.", name)
	case text.Fold(to) == "bot" && seat.Bot != "":
		return core.Mistakef("A bot has %s's seat already.", name)
	case text.Fold(to) == "bot":
		return r.sitting.Table.Reseat(name, journal.Seat{Name: name, Bot: table.AnyBot})
	case taker == nil:
		return core.Mistakef("Nobody here is called %q.%s", text.Line(to), text.DidYouMean(to, append(r.names(), "bot", "link")))
	case isSeated && (taker.Name != name || seat.Bot == ""):
		return core.Mistakef("%s has a seat already.", taker.Name)
	}
	if err := r.sitting.Table.Reseat(name, journal.Seat{Name: taker.Name}); err != nil {
		return err
	}
	taker.Watches = false
	r.saveKeys()
	return nil
}

// takeSeatBack ends the loan of a person's seat to a bot, if there is one.
func (r *Room) takeSeatBack(p *person) {
	if seat, ok := r.seatOf(p.Name); ok && seat.Bot != "" {
		// If that cannot be saved, the bot plays on, and their next move says why.
		_ = r.sitting.Table.Reseat(seat.Name, journal.Seat{Name: seat.Name})
	}
}

func (r *Room) linkNewDevice(l *prompt.Line, host *person, name string) error {
	p := r.find(name)
	if isBotName(name) {
		return core.Mistakef(`%s is a bot. Anyone who joins by the invitation takes a bot's seat.`, name)
	}
	if p == host || p != nil && p.atTerminal {
		return core.Mistakef("That would shut %s out. The host's own link works on any number of devices.", name)
	}
	if p != nil {
		r.dismiss(p, "The host has given your place to a new device.")
	}
	r.keys.revoke(forSeat, name)
	r.keys.revoke(forCreator, name)
	showLink(l, r.link(forSeat, name))
	r.saveKeys()
	// Whoever has that link sees the seat's cards, so nobody is left unaware of it.
	r.tellf("%s makes a link for %s's new device.", host.Name, name)
	l.Say("This works once, and is for " + name + " alone:")
	l.Say(waysIn(l.Invitation, name)...)
	return nil
}

// kick removes someone. A bot takes over their seat.
func (r *Room) kick(l *prompt.Line, s *screen, rest string) error {
	if err := requireHost(s, "remove someone"); err != nil {
		return err
	}
	host, p := s.person, r.find(text.Unquote(rest))
	switch {
	case p == nil:
		return core.Mistakef("Say whom to remove, as in: kick NAME. The people here are %s.", text.List(r.names(), "and"))
	case p == host || p.atTerminal:
		return core.Mistakef(`%s is the host. To leave, type "%s".`, p.Name, l.Offer("quit"))
	}
	if _, hasSeat := r.seatOf(p.Name); hasSeat {
		bot := journal.Seat{Name: table.BotName(r.seats()), Bot: table.AnyBot}
		if p.Name == r.creator() {
			bot.Name = p.Name // the rules know the creator by name
		}
		if err := r.sitting.Table.Reseat(p.Name, bot); err != nil {
			return err
		}
	}
	r.dismiss(p, "The host has removed you from the room.")
	r.people = slices.DeleteFunc(r.people, func(other *person) bool { return other == p })
	r.keys.revoke(forSeat, p.Name)
	r.keys.revoke(forCreator, p.Name)
	if p.Host {
		r.keys.revoke(forHost, "")
		l.Say("The host's link is now: " + r.link(forHost, ""))
	}
	r.saveKeys()
	r.tellf("%s removes %s from the room.", host.Name, p.Name)
	l.Say("They could come back by the invitation. For a new one, type: invite --new")
	return nil
}

// showInvitation shows the host the link, after making a new one if asked to.
func (r *Room) showInvitation(l *prompt.Line, s *screen, rest string) error {
	if err := requireHost(s, "invite people"); err != nil {
		return err
	}
	switch rest {
	case "":
	case "--new":
		r.keys.revoke(forGuests, "")
		l.Say("The old invitation no longer lets anyone new in. Those who are here keep their places.")
	default:
		return core.Mistakef(`The room is open already. Type "%s" to see its link, or "%[1]s --new" to replace that.`, l.Offer("invite"))
	}
	showLink(l, r.link(forGuests, ""))
	l.Say(r.describeInvitation(l.Invitation)...)
	r.offerCreatorLink(l)
	r.saveKeys()
	return nil
}

func showLink(l *prompt.Line, link string) { l.Invitation, l.QR = link, render.QRRows(link) }

// offerCreatorLink gives the host the link for a creator who has not joined.
func (r *Room) offerCreatorLink(l *prompt.Line) {
	if name := r.creator(); name != "" && r.find(name) == nil {
		l.CreatorLink = r.link(forCreator, name)
		l.Say(describeCreatorLink(name, l.CreatorLink)...)
	}
}
