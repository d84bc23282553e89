package table

import (
	"cmp"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/amend"
	"houserules/core/table/internal/bots"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// Recipe is what a table starts from.
type Recipe struct {
	journal.Header
	Language core.Language
	Library  core.Library
	// Fill, if set, seats people once the game is known and Seats is empty.
	Fill     func(game core.Game) []journal.Seat
	Uncached bool // see [core.Options]
	// Catalog, if set, lists the house rules that can be offered in place of an unclear
	// sentence. The header's With may hold sentences beside the names of files.
	Catalog func() []core.File
}

// IsSentence reports whether something in With would be read as a rule in plain words.
func (r Recipe) IsSentence(ref string) bool { return amend.IsSentence(r.Language, r.Library, ref) }

func (r Recipe) houseRules(spec *core.Spec) []core.File {
	if r.Catalog == nil {
		return nil
	}
	return Addable(r.Catalog(), spec.HasFile)
}

// Addable keeps the house rules that fit the files in force, and are not among them.
func Addable(houseRules []core.File, isInForce func(name string) bool) []core.File {
	return slices.DeleteFunc(slices.Clone(houseRules), func(file core.File) bool {
		return !file.FitsWith(isInForce) || isInForce(file.Name)
	})
}

// AnyBot is the bot of a seat that takes the best one that the game in play has.
const AnyBot = plans.AnyBot

// BotName gives the first of Bot1, Bot2 and so on that no seat has.
func BotName(seats []journal.Seat) string { return plans.BotName(seats) }

// New deals a game.
func New(r Recipe) (*Table, error) {
	t := assemble(r)
	opening := amend.Opening{Language: r.Language, Library: r.Library, Fill: r.Fill, HouseRules: r.houseRules}
	var err error
	if t.header, err = opening.Read(r.Header); err != nil {
		return t, err
	}
	return t, t.open(r.Fill)
}

func (t *Table) open(fill func(core.Game) []journal.Seat) error {
	p, err := t.builder.FromHeader(t.header, fill)
	if err != nil {
		return err
	}
	t.header.Seats = p.Seats
	return t.deal(p)
}

func (t *Table) deal(p *plans.Plan) error {
	rules, err := t.builder.Build(p, p)
	if err != nil {
		return err
	}
	if !t.files.IsReplaying() { // a replay needs no bots
		if err := bots.CheckNames(rules, p.Seats); err != nil {
			return err
		}
	}
	stacked, err := parse.Deck(rules, t.header.Deck)
	if err != nil {
		return err
	}
	t.history.Reset()
	t.feed.Reset()
	t.faults.Reset()
	t.crew.ResetActivity()
	outcome, err := rules.Start(t.header.Seed, stacked)
	if err != nil {
		return err
	}
	m := &history.Moment{Pair: plans.Known(p), Step: history.Step{Kind: journal.Start, Automatic: true}}
	for _, line := range amend.TellOpening(t.header.Sentences) {
		m.Say(text.Clean(line))
	}
	return t.finishMove(m, rules, outcome)
}

// Restart deals again from another seed, under the rules that the table
// started with. It keeps the loaded scripts, and so suits a run of many games.
// The table's journal then lacks the scripts, and cannot be replayed.
func (t *Table) Restart(seed uint64) error {
	first := t.history.Moments()[0]
	t.header.Seed = seed
	err := t.deal(cmp.Or(first.TracedPlan, first.Plan))
	if err != nil {
		t.history.Reset(first)
	}
	return err
}

// Forget makes the table keep no journal, log or undo from now on, so that an
// endless game between bots does not fill the memory.
func (t *Table) Forget() { t.history.Limit() }

// recipe gives what starts a new game under a plan, with the texts that it holds.
// It leaves out the typed rules that expire.
func (t *Table) recipe(p *plans.Plan) Recipe {
	p = t.builder.Lasting(p)
	h := t.builder.Header(p)
	h.Seed = t.header.Seed
	return Recipe{Header: h, Language: t.language, Library: p.Library(t.files.Shared()), Uncached: t.uncached}
}

// NextRecipe gives what starts a new game under the rules that the players know,
// with any changes that wait for the present move to end. library finds the files
// that those rules do not hold.
func (t *Table) NextRecipe(library core.Library) Recipe {
	now := t.history.Now()
	p := now.Plan
	switch {
	case now.Position.Result() != nil: // every secret has been revealed
	case t.guard.AllowsSecrets(now):
		p = now.Public
	default:
		p = t.amender.WithQueued(now)
	}
	r := t.recipe(p)
	r.Library = p.Library(library)
	return r
}
