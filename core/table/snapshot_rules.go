package table

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table/internal/plans"
)

type rulebookKey struct {
	plan           *plans.Plan
	mayHoldSecrets bool
	turns, round   int // set only if a rule is timed
}

// Rulebook gives the rules as they know them.
func (who Person) Rulebook() *snapshot.Rulebook {
	key := rulebookKey{plan: who.plan(), mayHoldSecrets: who.RulesMayBeSecret()}
	if who.knownRules().HasExpiring() {
		key.turns, key.round = who.t.Position().Turns(), who.t.Position().Round()
	}
	book, ok := who.t.rulebooks.Get(key)
	if !ok {
		book = who.newRulebook()
		who.t.rulebooks.Put(key, book)
	}
	own := who.ownSecrets()
	if own == nil {
		return book
	}
	withOwn := *book
	for _, s := range own {
		withOwn.OwnSecrets = append(withOwn.OwnSecrets, s.By+" "+s.What)
	}
	return &withOwn
}

func (who Person) newRulebook() *snapshot.Rulebook {
	known, game := who.declarations(), who.knownRules().Spec.Game
	book := &snapshot.Rulebook{
		Game:    snapshot.Game{Name: game.Name, Title: game.Title, Text: game.Text, By: game.By, Players: game.SeatRange()},
		Creator: who.t.Host(), BotCreator: who.t.header.HostBot, Deck: sortedDeck(who.toldRules()), Asleep: known.Asleep, Droppable: known.Droppable,
		Scored: known.Scored, OwnerOnly: hasOwnerOnly(known.rules.Spec), MayHoldSecrets: known.Veiled,
		PileLooks: pileLooks(known.rules.Spec),
	}
	differences := who.differences()
	differs := func(d core.Decl) string {
		i := slices.IndexFunc(differences, func(other Difference) bool { return other.At == d.At && other.Name == d.Name })
		if i < 0 {
			return ""
		}
		return differences[i].How
	}
	for _, file := range known.Files {
		book.Files = append(book.Files, describeFile(file))
	}
	for _, action := range known.Actions {
		book.Actions = append(book.Actions, describeAction(known.rules, action))
	}
	for i, s := range known.Settings {
		shown := describeSetting(known.rules, i)
		shown.Differs = differs(s.Decl)
		book.Settings = append(book.Settings, shown)
	}
	for _, rule := range known.Rules {
		shown := snapshot.Rule{File: rule.File, Name: rule.Name, Text: rule.Text, Off: !rule.On, Differs: differs(rule.Decl)}
		declared := known.rules.Spec.Rules[core.IndexOf(known.rules.Spec.Rules, rule.ID())]
		shown.Judges = judgesMoves(declared)
		if known.rules.HasExpiring() {
			shown.Left = timeLeft(declared.Expires, who.t.Position())
		}
		book.Rules = append(book.Rules, shown)
	}
	for _, d := range differences {
		if d.How == "removed" {
			book.Removed = append(book.Removed, d.Name)
		}
	}
	return book
}

func judgesMoves(rule core.Rule) bool {
	isMove := func(id core.ActionID) bool { return id != core.OnAmend && id != core.OnValidate && id != core.OnAdopt }
	return (rule.Check != nil || len(rule.Waives) > 0) && slices.ContainsFunc(rule.On, isMove)
}

// differences tells how the rules that they know differ from the game as shipped.
func (who Person) differences() []Difference {
	p := who.plan()
	if p.IsAsShipped() {
		return nil
	}
	original := who.t.builder.Original(who.beforeEdits(p))
	if original == nil {
		return nil
	}
	return Differences(original, who.knownRules())
}

// beforeEdits gives a plan with its scripts as they were when its game came to the
// table, if that game has since been edited here and so has no file to compare with.
func (who Person) beforeEdits(p *plans.Plan) *plans.Plan {
	if game := p.Sources[p.KeyOf(p.Game)]; game.Shipped || game.Path != "" {
		return p
	}
	for _, m := range who.t.history.Moments() {
		if first := who.knownPlan(m); first.Game == p.Game {
			return &plans.Plan{Game: p.Game, Sources: first.Sources, Aliases: first.Aliases, Seats: p.Seats}
		}
	}
	return p
}

func describeFile(file core.File) snapshot.File {
	shown := snapshot.File{Name: file.Name, House: file.Kind == core.HouseFile, Typed: file.Name == core.TypedFile, About: file.About}
	for _, used := range file.Uses {
		shown.Uses = append(shown.Uses, strings.TrimPrefix(used, core.ShippedPrefix))
	}
	return shown
}

func describeSetting(rules *core.Rules, i int) snapshot.Setting {
	s, value := rules.Spec.Settings[i], rules.Setting(i)
	shown := snapshot.Setting{File: s.File, Name: s.Name, Text: s.Text, Value: rules.Show(value), Choices: s.Choices, Type: snapshot.FreeText}
	switch {
	case value.Kind() == core.KindNumber:
		shown.Type, shown.Min, shown.Max = snapshot.OneNumber, s.Min, s.Max
	case value.Kind() == core.KindBool:
		shown.Type = snapshot.YesOrNo
	case s.Choices != nil:
		shown.Type = snapshot.OneWord
	}
	return shown
}

func describeAction(rules *core.Rules, action core.Action) snapshot.Action {
	shown := snapshot.Action{Name: action.Name, Verb: action.Verb, Usage: action.Usage(), Text: action.Text, Talk: action.Talk}
	for i := range action.Params {
		shown.Params = append(shown.Params, describeParam(rules, &action.Params[i]))
	}
	return shown
}

// sortedDeck gives each face once, in the order that a hand is shown in.
func sortedDeck(rules *core.Rules) (deck []snapshot.Card) {
	field := rules.Spec.Game.SortBy
	byField := func(x, y core.DeckCard) int {
		p, q := x.Fields[field], y.Fields[field]
		return cmp.Or(cmp.Compare(p.Word(), q.Word()), cmp.Compare(p.Int(), q.Int()))
	}
	listed := map[string]bool{}
	for _, card := range slices.SortedStableFunc(slices.Values(rules.Cards), byField) {
		if !listed[card.Face] {
			listed[card.Face], deck = true, append(deck, describeCard(rules, card))
		}
	}
	return deck
}

func hasOwnerOnly(spec *core.Spec) bool {
	return slices.ContainsFunc(spec.Piles, func(p core.PileDecl) bool { return p.Seen == core.SeenByOwner || p.Seen == core.SeenByOthers }) ||
		slices.ContainsFunc(spec.Vars, func(v core.Var) bool { return v.Seen == core.SeenByOwner })
}
