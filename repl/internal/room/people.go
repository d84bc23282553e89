package room

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/time/rate"

	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

// The limits of a room.
const (
	maxPeople      = 80
	maxScreens     = 16 // for one person
	linesPerSecond = 50 // for one person, who is then slowed
)

// person is someone in the room. Their name ties them to a seat, or to being the creator.
type person struct {
	member
	atTerminal   bool // they started the program
	screens      []*screen
	hasConnected bool // since this run began
	wantsRematch bool

	feed  personFeed
	table *snapshot.Snapshot // as they were last shown it
	next  *snapshot.Snapshot // that they have yet to be shown, if it is any different
	view  int
	// holdUntil keeps their news and replies back, while bots that do not pause are moving.
	holdUntil time.Time

	recent recentLines

	// These are for the goroutines of their screens.
	pace     *rate.Limiter
	speaking chan struct{} // holds a value while the room has a line of theirs
	working  chan struct{} // holds a value during a playtest or the like
}

func newPerson(m member) *person {
	return &person{
		member: m, pace: rate.NewLimiter(linesPerSecond, linesPerSecond),
		speaking: make(chan struct{}, 1), working: make(chan struct{}, 1),
	}
}

func (r *Room) addPerson(name string) *person {
	p := newPerson(member{Name: name})
	r.passFeedOn()
	r.recap(p)
	r.people, r.changed = append(r.people, p), true
	return p
}

// nameKey is the same for names that the table would take for one.
func nameKey(name string) string { return dropSeparators.Replace(text.Fold(name)) }

var dropSeparators = strings.NewReplacer(" ", "", "-", "", "_", "")

func (r *Room) find(name string) *person {
	key := nameKey(name)
	i := slices.IndexFunc(r.people, func(p *person) bool { return nameKey(p.Name) == key })
	if i < 0 {
		return nil
	}
	return r.people[i]
}

func (r *Room) names() (names []string) {
	for _, p := range r.people {
		names = append(names, p.Name)
	}
	return names
}

// holder gives the person whose token it is, or nil.
func (r *Room) holder(token string) *person {
	hash := hashOf(token)
	i := slices.IndexFunc(r.people, func(p *person) bool { return slices.Contains(p.Tokens, hash) })
	if i < 0 {
		return nil
	}
	return r.people[i]
}

// at gives a person's way to the table, without the host's disk.
func (r *Room) at(p *person) table.Person {
	return r.sitting.Table.Person(p.Name, table.Access{Open: r.seesEveryCard(p)})
}

func (r *Room) seesEveryCard(p *person) bool { return p.Host && r.sitting.Open }

func (r *Room) onlooker() table.Person { return r.sitting.Table.Person("", table.Access{}) }

// creator gives the name of the person who is the creator, or "".
func (r *Room) creator() string {
	if r.gathering != nil {
		return r.gathering.creator
	}
	return r.sitting.Table.Host()
}

func (r *Room) seats() []journal.Seat {
	if r.sitting.Table == nil {
		return nil
	}
	return r.sitting.Table.Seats()
}

func (r *Room) seatOf(name string) (journal.Seat, bool) {
	key := nameKey(name)
	i := slices.IndexFunc(r.seats(), func(s journal.Seat) bool { return nameKey(s.Name) == key })
	if i < 0 {
		return journal.Seat{}, false
	}
	return r.seats()[i], true
}

// unclaimedSeats lists the people's seats whose people have not joined.
func (r *Room) unclaimedSeats() (names []string) {
	for _, seat := range r.seats() {
		if seat.Bot == "" && r.find(seat.Name) == nil && seat.Name != r.creator() {
			names = append(names, seat.Name)
		}
	}
	return names
}

// These match a [nameKey].
var (
	botName      = regexp.MustCompile(`^bot\d*$`)
	reservedName = regexp.MustCompile(`^(the(table|creator|host|room)|link|you|nobody)$`)
)

// isBotName tells a bot's own seat from a person's that is lent to a bot.
func isBotName(name string) bool { return botName.MatchString(nameKey(name)) }

// isNameLetter is false for punctuation, and for whatever shows as nothing.
func isNameLetter(r rune) bool {
	const blankBraille = '\u2800'
	if r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
		return false
	}
	return unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.So) || strings.ContainsRune(" -_'’", r)
}

// checkGuestName holds a name to what cannot pass for the table's own words.
func checkGuestName(name string) error {
	isOdd := func(r rune) bool { return !isNameLetter(r) }
	letters := []rune(name)
	switch {
	case len(letters) == 0:
		return wire.Deny(wire.BadName, "Say what you want to be called, as in: --name Ann")
	case len(letters) > setup.MaxName || len(strings.Fields(name)) > maxNameWords:
		return wire.Deny(wire.BadName, "That name is too long. Use at most %d words and %d letters.", maxNameWords, setup.MaxName)
	case slices.ContainsFunc(letters, isOdd) || !unicode.IsLetter(letters[0]):
		return wire.Deny(wire.BadName, "A name starts with a letter, and has only letters, digits, spaces, hyphens and apostrophes. Choose another.")
	case slices.ContainsFunc(strings.Fields(name), mixesAlphabets):
		return wire.Deny(wire.BadName, "That name mixes alphabets that look alike, and so could pass for another. Write each word in one.")
	case name == namePlaceholder:
		return wire.Deny(wire.BadName, "Put your own name in place of %s, as in: --name Ann", name)
	case isBotName(name) || reservedName.MatchString(nameKey(name)):
		return wire.Deny(wire.BadName, "The table keeps the name %s for itself. Choose another.", name)
	}
	return nil
}

const (
	maxNameWords    = 3
	namePlaceholder = "NAME" // in the command that an invitation shows
)

// mixesAlphabets finds a word such as "Ann" with a Cyrillic A.
func mixesAlphabets(word string) bool {
	used := 0
	for _, alphabet := range []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek} {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(alphabet, r) }) {
			used++
		}
	}
	return used > 1
}
