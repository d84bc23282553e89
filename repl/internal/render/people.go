package render

import (
	"slices"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/text"
)

// People lists who is in a room, and the seats that have nobody.
func (s Screen) People(table *snapshot.Snapshot) []string {
	var rows [][]string
	for _, seat := range table.Seats {
		person, isHere := findPerson(table, seat.Name)
		notes := []string{"plays"}
		switch {
		case seat.Bot && isHere:
			notes = []string{"a bot plays for them"}
		case seat.Bot:
			notes = []string{"a bot"}
		case !isHere:
			notes = []string{"has not joined yet"}
		}
		rows = append(rows, []string{seat.Name, strings.Join(append(notes, roles(person)...), ", ")})
	}
	for _, person := range table.People {
		if slices.ContainsFunc(table.Seats, func(seat snapshot.Seat) bool { return seat.Name == person.Name }) {
			continue
		}
		notes := roles(person)
		if table.Dealt() && !person.Creator {
			notes = append([]string{"watches"}, notes...)
		}
		rows = append(rows, []string{person.Name, strings.Join(notes, ", ")})
	}
	return s.Columns("  ", rows)
}

func findPerson(table *snapshot.Snapshot, name string) (snapshot.Person, bool) {
	i := slices.IndexFunc(table.People, func(p snapshot.Person) bool { return p.Name == name })
	if i < 0 {
		return snapshot.Person{}, false
	}
	return table.People[i], true
}

func roles(person snapshot.Person) (notes []string) {
	if person.Host {
		notes = append(notes, "host")
	}
	if person.Creator {
		notes = append(notes, "creator")
	}
	if person.Away {
		notes = append(notes, "away")
	}
	return notes
}

// absence says why a seat's person is not at their screen, or gives "".
func absence(table *snapshot.Snapshot, seat snapshot.Seat) string {
	person, hasJoined := findPerson(table, seat.Name)
	switch {
	case table.People == nil:
		return ""
	case seat.Bot && hasJoined:
		return "played by a bot"
	case !seat.Bot && !hasJoined:
		return "not here yet"
	case person.Away:
		return "away"
	}
	return ""
}

// Gathering says what a room is waiting for before its first game.
func Gathering(table *snapshot.Snapshot) string {
	host := "the host"
	if table.Waiting != nil {
		host += ", " + text.List(table.Waiting, "or") + ","
	}
	command := "start"
	if table.Rules.Game.Name == "" {
		command = "start GAME"
	}
	return `People are gathering. The game begins when ` + host + ` types "` + command + `". Meanwhile, "chat" talks to the room.`
}

// Event lays an event out. Chat that wraps is marked on each line, so that no
// part of it can pass for a line of the table's own.
func (s Screen) Event(event snapshot.Event) []string {
	line := text.Clean(event.Line())
	if event.Kind == snapshot.Answered && event.Private {
		return []string{line + s.paint("dim", " (in private)")}
	}
	if event.Kind == snapshot.Changed && event.Private {
		return []string{line + s.paint("dim", " (in secret)")}
	}
	if event.Kind != snapshot.Chat {
		return []string{line}
	}
	const mark = "  > "
	lines := strings.Split(text.Wrap(breakLongWords(text.Line(line), s.Width-2-len(mark)), s.Width-1, mark), "\n")
	for i := range lines {
		lines[i] = s.paint("cyan", lines[i])
	}
	return lines
}

// breakLongWords puts spaces into any word that the terminal would otherwise wrap itself.
func breakLongWords(line string, most int) string {
	var broken strings.Builder
	run := 0
	for _, r := range line {
		run += Width(string(r))
		if r == ' ' {
			run = 0
		} else if run > most {
			broken.WriteByte(' ')
			run = Width(string(r))
		}
		broken.WriteRune(r)
	}
	return broken.String()
}
