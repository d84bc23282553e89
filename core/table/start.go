package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/text"
)

// AnyBot is the bot of a seat that takes the best one that the game in play has.
const AnyBot = "any"

// Recipe is what a table starts from.
type Recipe struct {
	journal.Header
	Language core.Language
	Library  core.Library
	// Fill, if set, seats people once the game is known and Seats is empty.
	Fill     func(game core.Game) []journal.Seat
	Uncached bool // see [core.Options]
}

// New deals a game.
func New(r Recipe) (*Table, error) {
	t := blank(r)
	return t, t.open(r.Fill)
}

func blank(r Recipe) *Table {
	return &Table{
		language: r.Language, header: r.Header, uncached: r.Uncached,
		files: files{library: r.Library}, watcher: watcher{copies: map[string]string{}, seen: map[string]string{}},
	}
}

func (t *Table) open(fill func(core.Game) []journal.Seat) error {
	h := &t.header
	p := &plan{
		typed: h.Typed, sources: map[string]core.Source{}, aliases: map[string]string{},
		settings: map[string]core.Value{}, switches: map[string]bool{},
	}
	for i, ref := range slices.Concat([]string{h.Game}, h.With) {
		namesake, taken := p.source(strings.TrimPrefix(core.NameOf(ref), core.ShippedPrefix))
		source, err := t.pin(p, ref, core.Source{})
		if err != nil {
			return err
		}
		if taken && namesake != source {
			return core.Mistakef("Two different files are called %s. Please rename one of them.", source.Name)
		}
		if i == 0 {
			p.game = source.Name
		} else if !slices.Contains(p.house, source.Name) {
			p.house = append(p.house, source.Name)
		}
	}
	spec, err := t.load(p)
	if err != nil {
		return err
	}
	if len(h.Seats) == 0 && fill != nil {
		h.Seats = fill(spec.Game)
	}
	if p.seats = h.Seats; len(p.seats) > core.MaxSeats {
		return core.Mistakef("%s is for %s, not %d.", spec.Game.Title, spec.Game.SeatRange(), len(p.seats))
	}
	for _, assignment := range h.Set {
		name, word, ok := strings.Cut(assignment, "=")
		if !ok {
			return core.Mistakef("A setting is given as NAME=VALUE, not as %q.", text.Line(assignment))
		}
		s, value, err := readSetting(spec, p.seats, strings.TrimSpace(name), strings.TrimSpace(word))
		if err != nil {
			return err
		}
		p.settings[s.ID()] = value
	}
	for _, id := range slices.Concat(h.On, h.Off) {
		p.switches[id] = slices.Contains(h.On, id)
	}
	return t.deal(p)
}

func (t *Table) deal(p *plan) error {
	rules, err := t.build(p, p)
	if err != nil {
		return err
	}
	for _, seat := range p.seats {
		if seat.Bot != "" && seat.Bot != AnyBot && !t.replaying {
			if _, err := bot.Find(rules, seat.Bot); err != nil {
				return err
			}
		}
	}
	stacked, err := stackDeck(rules, t.header.Deck)
	if err != nil {
		return err
	}
	t.history, t.undone, t.entries, t.feed, t.faultLog = nil, nil, nil, feed{}, faultLog{}
	t.activity = map[string]core.Activity{}
	outcome, err := rules.Start(t.header.Seed, stacked)
	if err != nil {
		return err
	}
	m := &moment{plan: p, public: p, step: step{kind: journal.Start, automatic: true}}
	if err := t.absorb(m, rules, outcome); err != nil {
		return err
	}
	return t.commit(m, journal.Entry{})
}

// Restart deals again from another seed, under the rules that the table
// started with. It keeps the loaded scripts, and so suits a run of many games.
// The table's journal then lacks the scripts, and cannot be replayed.
func (t *Table) Restart(seed uint64) error {
	first := t.history[0]
	t.header.Seed = seed
	err := t.deal(cmp.Or(first.tracedPlan, first.plan))
	if err != nil {
		t.history = []*moment{first}
	}
	return err
}

// Forget makes the table keep no journal, log or undo from now on, so that an
// endless game between bots does not fill the memory.
func (t *Table) Forget() { t.noHistory = true }

// ReadFaces reads a list of cards as people type them.
func ReadFaces(r *core.Rules, typed string) (faces []string, err error) {
	if faces, err := newWords(typed).faces(r); err == nil {
		return faces, nil
	}
	return looseWords(typed).faces(r)
}

// stackDeck finds the cards that a deck file names.
func stackDeck(r *core.Rules, words []string) (cards []core.Card, err error) {
	faces, err := ReadFaces(r, strings.Join(words, " "))
	if err != nil {
		return nil, core.Mistakef("The deck file must hold only faces. %s", err)
	}
	for _, face := range faces {
		before := len(cards)
		for i, card := range r.Cards {
			if card.Face == face && !slices.Contains(cards, core.Card(i)) {
				cards = append(cards, core.Card(i))
				break
			}
		}
		if len(cards) == before {
			return nil, core.Mistakef("%s is named more often than the deck of %s holds it.", face, r.Spec.Game.Name)
		}
	}
	return cards, nil
}

// BotName gives the first of Bot1, Bot2 and so on that no seat has.
func BotName(seats []journal.Seat) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("Bot%d", n)
		if !slices.ContainsFunc(seats, func(s journal.Seat) bool { return sameWord(s.Name, name) }) {
			return name
		}
	}
}

// recipe gives what starts a new game under a plan, with the texts that it holds.
func (t *Table) recipe(p *plan) Recipe {
	h := journal.Header{Seed: t.header.Seed, Seats: p.seats, Host: t.header.Host, HostBot: t.header.HostBot, Game: p.game}
	for _, source := range p.roots()[1:] {
		if source.Name == core.TypedFile {
			h.Typed = source.Text
		} else {
			h.With = append(h.With, source.Key())
		}
	}
	for _, id := range p.asleep {
		if name, ok := strings.CutPrefix(id, core.TypedFile+"."); ok {
			h.Typed, _ = t.language.Cut(h.Typed, name)
		}
	}
	rules := t.rebuild(p, p)
	for _, id := range slices.Sorted(maps.Keys(rules.Options.Settings)) {
		h.Set = append(h.Set, id+"="+rules.Show(p.settings[id]))
	}
	for _, id := range slices.Sorted(maps.Keys(p.switches)) {
		if p.switches[id] {
			h.On = append(h.On, id)
		} else {
			h.Off = append(h.Off, id)
		}
	}
	return Recipe{Header: h, Language: t.language, Library: p.library(t.sharedLibrary()), Uncached: t.uncached}
}

// library finds the files that the plan holds, and leaves the others to outer.
func (p *plan) library(outer core.Library) core.Library {
	return func(ref string, from core.Source) (core.Source, error) {
		if key, wanted := shippedKey(ref, from); wanted {
			if held, ok := p.sources[key]; ok {
				return held, nil
			}
			if source, err := outer(ref, from); err == nil && source.Yields {
				return source, nil
			}
		}
		if held, ok := p.source(ref); ok {
			return held, nil
		}
		if held, ok := p.source(core.NameOf(ref)); ok && from.Name != "" {
			return held, nil
		}
		return outer(ref, from)
	}
}

// NextRecipe gives what starts a new game under the rules that the players know,
// with any changes that wait for the present move to end. library finds the files
// that those rules do not hold.
func (t *Table) NextRecipe(library core.Library) Recipe {
	now := t.now()
	p := now.plan
	switch {
	case now.position.Result() != nil:
	case t.allowsSecrets(now):
		p = now.public
	default:
		p = t.withQueued(now)
	}
	r := t.recipe(p)
	r.Library = p.library(library)
	return r
}
