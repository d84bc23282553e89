package sim

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
)

// side is one set of rules with its bots. A comparison has two sides, and a
// sweep has one for each value.
type side struct {
	label  string
	lead   string       // "with RULE", if that is its only difference from the first side
	asked  table.Recipe // as it was given, with its seats filled in
	recipe table.Recipe // what workers start from: every bot named, every file read
	rules  *core.Rules  // for looking things up; workers have their own
	book   table.Rulebook

	layout
	faces []string

	sentences []journal.Reading // those among the house rules that were asked for

	searches bool     // some seat's bot looks ahead
	command  []string // see [Options.Command]
	botRival bool     // it was asked for as the same rules with another bot
	replaced bool     // these rules are no longer in force, so the prompt cannot replay their games
}

func newSide(r table.Recipe, o Options) (*side, error) {
	t, err := open(r)
	if err != nil {
		return nil, err
	}
	sight := t.As("", false)
	s := &side{asked: r, rules: t.Rules(), book: sight.Rulebook(), command: o.Command, sentences: t.Journal().Header.Sentences}
	s.asked.With, s.asked.Set = s.withSettingsApart(t.Journal().Header)
	s.label = s.describe()
	s.layout, s.faces = layoutOf(s.rules), facesOf(s.rules)
	s.asked.Seats, s.recipe = t.Seats(), sight.Recipe()
	if t.Person("", table.Access{}).TimedRules() != nil {
		s.recipe.Typed = r.Typed // each game starts with them, as this one did
	}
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

// open sets a table up. If a rule faults in the deal, it tries other seeds: a
// fault on only some deals is for the playtest to count and report.
func open(r table.Recipe) (t *table.Table, err error) {
	for range dealTries {
		t, err = table.New(r)
		fault, isFault := errors.AsType[*core.Fault](err)
		if ruleFaulted := isFault && fault.Rule != ""; !ruleFaulted {
			break
		}
		r.Seed++
	}
	return t, err
}

// seatBots gives every seat that names no bot the one that was asked for.
func seatBots(rules *core.Rules, seats []journal.Seat, name string) ([]journal.Seat, error) {
	name = cmp.Or(text.Fold(name), bot.Quick(rules))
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

// describe gives a short name for the side's rules, such as "GAME with RULE".
func (s *side) describe() string {
	var extras []string
	r := s.asked
	for _, ref := range r.With {
		extras = append(extras, s.nameOf(ref))
	}
	label := core.NameOf(r.Game)
	extras = append(extras, r.Set...)
	if extras != nil {
		label += " with " + text.List(extras, "and")
	}
	return text.Line(label)
}

// replay gives the command that plays one game of this side again.
func (s *side) replay(seed uint64) string {
	if s.replaced {
		return ""
	}
	words := []string{"new"}
	if s.command != nil {
		words = append(slices.Clone(s.command), notAFlag(s.asked.Game))
		for _, ref := range s.asked.With {
			words = append(words, "--with", s.withReplaySeats(ref))
		}
		// The recipe names a seat by its number, which suits the replay's renamed seats.
		for _, assignment := range s.recipe.Set {
			words = append(words, "--set", s.withoutFile(assignment))
		}
	}
	var seats []string
	for _, seat := range s.recipe.Seats {
		seats = append(seats, "bot:"+seat.Bot)
	}
	words = append(words, "--seed", strconv.FormatUint(seed, 10), "--seats", strings.Join(seats, ","))
	for i, word := range words {
		words[i] = text.Quote(word)
	}
	return strings.Join(words, " ")
}

// notAFlag keeps a command from taking a file's name for a flag.
func notAFlag(path string) string {
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

// withoutFile shortens "file.setting=value" to "setting=value", unless two files
// have a setting of that name.
func (s *side) withoutFile(assignment string) string {
	id, value, _ := strings.Cut(assignment, "=")
	for _, setting := range s.rules.Spec.Settings {
		if setting.ID() == id && len(s.settingsCalled(setting.Name)) == 1 {
			return setting.Name + "=" + value
		}
	}
	return assignment
}

// withSetting gives the side's recipe with one more NAME=VALUE.
func (s *side) withSetting(assignment string) table.Recipe {
	// The new value replaces an earlier one, which must not show in the label.
	name, _, _ := strings.Cut(assignment, "=")
	r := s.asked
	r.Set = slices.DeleteFunc(slices.Clone(r.Set), func(earlier string) bool { return strings.HasPrefix(earlier, name+"=") })
	r.Set = append(r.Set, assignment)
	return r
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
