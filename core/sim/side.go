package sim

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
)

// side is one set of rules with its bots.
type side struct {
	label  string
	lead   string       // "with RULE", if that is all that tells it from the first side
	asked  table.Recipe // as it was given, with its seats filled in
	recipe table.Recipe // what workers start from: every bot named, every file read
	rules  *core.Rules  // for looking things up; workers have their own
	book   table.Rulebook

	searches bool     // some seat's bot looks ahead
	command  []string // see [Options.Command]
	retired  bool     // the table has left these rules, so its prompt cannot replay them
}

func newSide(r table.Recipe, o Options) (*side, error) {
	t, err := open(r)
	if err != nil {
		return nil, err
	}
	sight := t.As("", false)
	s := &side{label: describe(r), asked: r, rules: t.Rules(), book: sight.Rulebook(), command: o.Command}
	s.asked.Seats, s.recipe = t.Seats(), sight.Recipe()
	if s.recipe.Seats, err = seatBots(s.rules, t.Seats(), o.Bot); err != nil {
		return nil, err
	}
	bots, err := findBots(s.rules, s.recipe.Seats)
	s.searches = slices.ContainsFunc(bots, bot.LooksAhead)
	return s, err
}

func (s *side) caps() caps {
	if s.searches {
		return searchCaps
	}
	return usualCaps
}

// dealTries is how many deals may fault before the rules count as unplayable.
const dealTries = 20

// open sets a table up. A rule that faults on some deals only is for the run
// to count, so other deals are tried.
func open(r table.Recipe) (t *table.Table, err error) {
	for range dealTries {
		t, err = table.New(r)
		if fault, ok := errors.AsType[*core.Fault](err); !ok || fault.Rule == "" {
			break
		}
		r.Seed++
	}
	return t, err
}

// seatBots gives every seat that names no bot the one that was asked for.
func seatBots(rules *core.Rules, seats []journal.Seat, name string) ([]journal.Seat, error) {
	if name = text.Fold(name); name == "" {
		name = bot.Quick(rules)
	}
	if _, err := bot.Find(rules, name); err != nil {
		return nil, err
	}
	seats = slices.Clone(seats)
	for i := range seats {
		if seats[i].Bot == "" || seats[i].Bot == table.AnyBot {
			seats[i].Bot = name
		}
	}
	return seats, nil
}

func describe(r table.Recipe) string {
	var extras []string
	for _, ref := range r.With {
		extras = append(extras, core.NameOf(ref))
	}
	label := core.NameOf(r.Game)
	if extras = append(extras, r.Set...); extras != nil {
		label += " with " + text.List(extras, "and")
	}
	return text.Line(label)
}

// replay gives the command that plays one game of this side again.
func (s *side) replay(seed uint64) string {
	if s.retired {
		return ""
	}
	words := []string{"new"}
	if s.command != nil {
		words = append(slices.Clone(s.command), s.asked.Game)
		for _, ref := range s.asked.With {
			words = append(words, "--with", ref)
		}
		// These are the values as they were read: a seat's name has become its number.
		for _, assignment := range s.recipe.Set {
			words = append(words, "--set", s.shorten(assignment))
		}
	}
	var seats []string
	for _, seat := range s.recipe.Seats {
		seats = append(seats, "bot:"+seat.Bot)
	}
	words = append(words, "--seed", strconv.FormatUint(seed, 10), "--seats", strings.Join(seats, ","))
	for i, word := range words {
		words[i] = shellQuote(word)
	}
	return strings.Join(words, " ")
}

// shorten takes the file's name off "file.setting=value", where that is safe.
func (s *side) shorten(assignment string) string {
	id, value, _ := strings.Cut(assignment, "=")
	for _, setting := range s.rules.Spec.Settings {
		if setting.ID() == id && len(s.settingsCalled(setting.Name)) == 1 {
			return setting.Name + "=" + value
		}
	}
	return assignment
}

// settingsCalled gives the indexes of the settings that a name can stand for.
func (s *side) settingsCalled(name string) (found []int) {
	for i, setting := range s.rules.Spec.Settings {
		if text.Fold(setting.Name) == text.Fold(name) || text.Fold(setting.ID()) == text.Fold(name) {
			found = append(found, i)
		}
	}
	return found
}

var plainWord = regexp.MustCompile(`^[\w./:,=+@-]+$`)

func shellQuote(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
