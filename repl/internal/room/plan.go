package room

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

// choice is the game that a host asks for.
type choice struct {
	game string // "" for the one that is planned, or in play
	setup.Flags
	bots int    // besides the people, or asNeeded
	bot  string // their kind, or ""
}

const asNeeded = -1

func (c *choice) register(flags *pflag.FlagSet) {
	flags.IntVar(&c.bots, "bots", asNeeded, "seat `N` bots besides the people, as far as the game allows")
	flags.StringVar(&c.bot, "bot", "", "the `KIND` of bot, such as random")
	flags.Lookup("bots").DefValue = "0" // so that the help shows none
}

func choiceHelp() []string { return setup.HelpWith(new(choice).register) }

// readChoice reads what follows "new", "start" or "plan".
func readChoice(l *prompt.Line, typed string) (c choice, err error) {
	c.game, c.Flags, err = setup.Parse(typed, c.register)
	switch {
	case err != nil:
		return c, err
	case c.Deck != "" && l.Disk == nil:
		return c, l.NeedsDisk("--deck", "")
	case c.bots < asNeeded || c.bots > core.MaxSeats:
		return c, core.Mistakef("--bots takes a number from 0 to %d.", core.MaxSeats)
	case c.bots != asNeeded && c.countsSeats():
		return c, core.Mistake("--bots does not go with --players or --seats. Give just one of them.")
	}
	return c, nil
}

func (c choice) countsSeats() bool { return c.Players != nil || c.Seats != "" }

// plan is the host's "plan": it changes what "start" will deal, for all to see.
func (r *Room) plan(l *prompt.Line, s *screen, typed string) error {
	if err := requireHost(s, "pick the game"); err != nil {
		return err
	}
	if typed == "" {
		return core.Mistake("Say which game, with any flags, as in: plan GAME --with RULE --bots 2")
	}
	g, err := r.draft(l, typed)
	if err != nil {
		return err
	}
	r.gathering, r.changed = g, true
	l.Sayf(`The game will be %s. Type "start" to deal.`, g.book.Game.Title)
	return nil
}

// draft gives the plan that some typed arguments ask for, once it has been tried.
func (r *Room) draft(l *prompt.Line, typed string) (*gathering, error) {
	c, err := readChoice(l, typed)
	if err != nil {
		return nil, err
	}
	if c.Seats != "" {
		return nil, core.Mistake("A plan seats whoever is here at the deal. To name the seats, give --seats when you deal.")
	}
	g := &gathering{choice: c}
	if was := r.gathering; was != nil {
		g.choice, g.save, g.onDisk = was.replacedBy(c), was.save, was.onDisk
	}
	if g.game == "" {
		return nil, core.Mistake("Say which game, as in: plan GAME")
	}
	recipe, err := r.withPeople(BlankRecipe(l.Scripts, g.game), g.choice)
	if err != nil {
		return nil, err
	}
	recipe.Library = g.library(recipe.Library, r.sitting.Scripts.Shelf.Find)
	return g, g.try(recipe)
}

// preview tells the host what some arguments would deal, and what else goes with that
// game. With no arguments, that is the present plan.
func (r *Room) preview(l *prompt.Line, s *screen, typed string) (*wire.Found, error) {
	if err := requireHost(s, "pick the game"); err != nil {
		return nil, err
	}
	g := r.gathering
	if typed != "" || g == nil || g.trial == nil {
		var err error
		if g, err = r.draft(l, typed); err != nil {
			return nil, err
		}
	}
	rules := g.trial.Rules()
	found := &wire.Found{
		Plan: r.describePlan(g), Rules: g.book, MinSeats: rules.Spec.Game.MinSeats, MaxSeats: rules.Spec.Game.MaxSeats,
		HouseRules: l.Scripts.HouseRulesFor(g.trial.Person("", table.Access{})),
	}
	for _, file := range rules.Spec.Files {
		if slices.Contains(found.Plan.With, file.Name) {
			found.HouseRules = append(found.HouseRules, wire.Choice{Name: file.Name, Title: file.Title, Text: file.About})
		}
	}
	slices.SortFunc(found.HouseRules, func(a, b wire.Choice) int { return strings.Compare(a.Name, b.Name) })
	found.BotKinds = botKinds(rules)
	return found, nil
}

// botKinds lists each bot once: where a game has no expert of its own, that is the search bot.
func botKinds(rules *core.Rules) (kinds []wire.Choice) {
	hasOwnExpert := slices.ContainsFunc(rules.Spec.Bots, func(b core.Bot) bool { return b.Name == bot.Expert })
	for _, name := range bot.Names(rules) {
		if name != bot.Search || hasOwnExpert {
			kinds = append(kinds, wire.Choice{Name: name, Text: bot.Describe(rules, name)})
		}
	}
	return kinds
}

// describePlan names files without their folders, which are the host's own business.
func (r *Room) describePlan(g *gathering) *snapshot.Plan {
	plan := &snapshot.Plan{Set: g.Set, Creator: cmp.Or(g.creator, text.Fold(g.Creator)), Bot: g.bot}
	if g.trial == nil {
		return plan
	}
	plan.Game = core.NameOf(g.game)
	for _, ref := range g.With {
		plan.With = append(plan.With, core.NameOf(ref))
	}
	if g.bots != asNeeded {
		plan.Bots = new(g.bots)
	}
	for _, seat := range r.seatsFor(g.trial.Rules().Spec.Game, g.choice, g.creator) {
		plan.Seats = append(plan.Seats, snapshot.Seat{Name: seat.Name, Bot: seat.Bot != ""})
	}
	return plan
}

func isBotsOwnSeat(seat journal.Seat) bool { return isBotName(seat.Name) }
