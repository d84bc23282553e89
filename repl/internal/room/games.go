package room

import (
	"cmp"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
)

// shortSeed is the size below which a seed can be found by trying them all.
const shortSeed = 1 << 40

const cardsAreOpen = "The host has opened the cards, and sees every hand."

// disclosures tell everyone what the host may know of the cards.
func (r *Room) disclosures() (events []snapshot.Event) {
	add := func(said string) { events = append(events, snapshot.Event{Kind: snapshot.Room, Text: said}) }
	header := r.sitting.Table.Journal().Header
	if header.SeedChosen {
		add("The host chose this game's seed, and so may know the cards.")
	} else if header.Seed < shortSeed {
		add("This game was dealt from a short seed, so its cards could be worked out.")
	}
	if header.Deck != nil {
		add("The host stacked the deck.")
	}
	if r.sitting.Open {
		add(cardsAreOpen)
	}
	return events
}

// newGame is the host's "new" and "start".
func (r *Room) newGame(l *prompt.Line, s *screen, rest string) error {
	if err := requireHost(s, "start a game"); err != nil {
		return err
	}
	c, err := readChoice(l, rest)
	if err != nil {
		return err
	}
	if err := r.deal(l, s, c); err != nil {
		return err
	}
	r.offerCreatorLink(l)
	r.saveKeys()
	return nil
}

// rematch deals again after a game, when the host or all the players want that.
func (r *Room) rematch(l *prompt.Line, s *screen) error {
	p := s.person
	if !l.Who.IsOver() {
		return core.Mistakef(`This game is not over. The host can leave it for another with "%s".`, l.Typed("new"))
	}
	if !s.isHost() && !l.Who.HasSeat() && !l.Who.IsCreator() {
		return &core.Refusal{Reason: "You are watching, so a rematch is for the others to ask for."}
	}
	p.wantsRematch = true
	var undecided []string
	for _, other := range r.people {
		if _, hasSeat := r.seatOf(other.Name); hasSeat && other.screens != nil && !other.wantsRematch {
			undecided = append(undecided, other.Name)
		}
	}
	if !s.isHost() && undecided != nil {
		r.tellf("%s would like a rematch. Waiting for %s to agree, or for the host to deal.", p.Name, text.List(undecided, "and"))
		r.tell(snapshot.Event{Kind: snapshot.Advised, Text: `To agree, type "` + l.Typed("rematch") + `".`},
			func(other *person) bool {
				return other.Host || other.atTerminal || slices.Contains(undecided, other.Name)
			})
		return nil
	}
	if err := r.deal(l, s, choice{bots: asNeeded}); err != nil {
		return err
	}
	r.saveKeys()
	return nil
}

// deal starts a game for the people in the room. Without a game's name, it is the
// one in play, or the one that they have gathered for.
func (r *Room) deal(l *prompt.Line, s *screen, c choice) error {
	// The speaker's rights decide which files the game may load. Once it has, the
	// table needs the whole disk, to watch those files.
	shelf := l.Scripts.Shelf
	library := func(ref string, from core.Source) (core.Source, error) { return shelf.Find(ref, from) }
	base, save := BlankRecipe(l.Scripts, c.game), ""
	base.Library = library
	if g := r.gathering; g != nil {
		if c = g.extendedBy(c); c.game == "" {
			return core.Mistake(`Say which game, as in "start" and its name. "help" lists them.`)
		}
		base.Game, base.Library, save = c.game, g.library(library, r.sitting.Scripts.Shelf.Find), g.save
	} else if c.game == "" {
		base = r.sitting.Table.NextRecipe(library)
		base.Catalog = l.Scripts.HouseRules
	}
	recipe, err := r.withPeople(base, c)
	if err != nil {
		return err
	}
	fresh, err := table.New(recipe)
	if err != nil {
		return err
	}
	r.passFeedOn()
	if err := r.sitting.replace(l, fresh, save); err != nil {
		return err
	}
	shelf = r.sitting.Scripts.Shelf
	r.begun(s.person)
	r.speakAs(l, s.person.Name, s)
	return nil
}

// begun readies the room for the game that has just been dealt.
func (r *Room) begun(by *person) {
	r.sitting.Table.AdmitGuests(r.sitting.guestScripts().Shelf.Find)
	r.bots.stopThinking()
	r.gathering, r.request, r.mark, r.changed, r.bots.lookedAt = nil, nil, 0, true, -1
	started := snapshot.Event{Kind: snapshot.Started, Seat: by.Name, Text: by.Name + " starts a game of " + r.onlooker().Rulebook().Game.Title + "."}
	for _, p := range r.people {
		p.wantsRematch, p.recent.overtaken = false, overtaking{}
		p.feed.add(started)
		p.feed.add(r.disclosures()...)
	}
}

// withPeople gives the recipe that a choice asks for, with the room's people in its seats.
func (r *Room) withPeople(base table.Recipe, c choice) (table.Recipe, error) {
	base.Seats = nil
	flags := c.Flags
	if _, err := flags.Recipe(base); err != nil {
		return base, err
	}
	if flags.Seats == "" {
		flags.Players = nil
	}
	recipe, err := flags.Recipe(base)
	if !recipe.HostBot && recipe.Host != "" {
		recipe.Host = r.spelling(recipe.Host)
	}
	for i := range recipe.Seats {
		recipe.Seats[i].Name = r.spelling(recipe.Seats[i].Name)
	}
	recipe.Fill = func(game core.Game) []journal.Seat { return r.seatsFor(game, c, recipe.Host) }
	return recipe, err
}

// spelling gives a name as its person spells it, since a table knows people by that.
func (r *Room) spelling(name string) string {
	if p := r.find(name); p != nil {
		return p.Name
	}
	return name
}

// seatsFor seats those who are playing, then those who have been waiting for a
// seat, as far as there is room. Bots make up the number.
func (r *Room) seatsFor(game core.Game, c choice, creator string) []journal.Seat {
	seats := slices.Clone(r.seats())
	for i, seat := range seats {
		if p := r.find(seat.Name); p != nil && p.screens != nil {
			seats[i].Bot = "" // a loan lasts for one game
		}
	}
	for _, p := range r.people {
		if _, hasSeat := r.seatOf(p.Name); !hasSeat && !p.Watches && p.Name != creator && p.screens != nil {
			seats = append(seats, journal.Seat{Name: p.Name})
		}
	}
	want := max(game.MinSeats, min(len(seats), game.MaxSeats))
	switch people := len(slices.DeleteFunc(slices.Clone(seats), isBotsOwnSeat)); {
	case c.Players != nil:
		want = *c.Players
	case c.bots != asNeeded:
		want = max(game.MinSeats, min(people+c.bots, game.MaxSeats))
	case r.gathering != nil && len(seats) < 2:
		want = game.UsualSeats
	}
	for len(seats) > want {
		i := firstToGo(seats)
		seats = slices.Delete(seats, i, i+1)
	}
	for len(seats) < want {
		seats = append(seats, journal.Seat{Name: table.BotName(seats), Bot: table.AnyBot})
	}
	for i, seat := range seats {
		if isBotsOwnSeat(seat) {
			seats[i].Bot = cmp.Or(c.bot, seat.Bot)
		}
	}
	return seats
}

// firstToGo gives the place of the last bot, or else of the last person.
func firstToGo(seats []journal.Seat) int {
	for i, seat := range slices.Backward(seats) {
		if isBotsOwnSeat(seat) {
			return i
		}
	}
	return len(seats) - 1
}
