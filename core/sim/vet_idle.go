package sim

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/table"
)

// A rule may be rare and still be wanted. So it is called idle only if it never applied,
// and there is also a reason to think that it cannot: it never looked at the table, so
// that no position would make a difference, or it is about moves that other rules refuse.

const (
	minIdleGames, maxIdleGames = 50, 300
	probeGames                 = 3 // in which the new rules are also tried on refused moves
)

// watch notes whether any of a change's new rules has applied. Unlike [core.Activity],
// it also sees a check that keeps a seat from moving out of turn.
type watch struct {
	names   []string
	applied bool
	looked  bool // at the table, and not at the move alone
	held    bool // the `when` of a rule that acts has held
}

// watchNewRules gives a copy of after whose new rules report to a watch. There is no
// watch if the change does more than add rules, or adds one that only people set off.
func watchNewRules(before, after *core.Rules) (*watch, *core.Rules) {
	if len(before.Cards) != len(after.Cards) || len(before.Spec.Actions) != len(after.Spec.Actions) {
		return nil, after
	}
	w, spec := &watch{}, *after.Spec
	spec.Rules = slices.Clone(spec.Rules)
	for _, d := range table.Differences(before, after) {
		i := core.IndexOf(spec.Rules, d.ID())
		if i < 0 && d.How == "added" {
			continue // a setting of the new rules
		}
		isNew := d.How == "added" || d.How == "on"
		if !isNew || !botsCanSetOff(&spec, spec.Rules[i]) {
			return nil, after
		}
		rule := &spec.Rules[i]
		w.attach(rule)
		// A sentence may bring a library, and its further rules are named after its first.
		file, _ := spec.File(rule.File)
		isPart := slices.ContainsFunc(w.names, func(name string) bool { return strings.HasPrefix(rule.Name, name+"-") })
		if file.Kind != core.LibraryFile && !isPart {
			w.names = append(w.names, rule.Name)
		}
	}
	watched, err := core.NewRules(&spec, after.Options)
	if err != nil || w.names == nil {
		return nil, after
	}
	return w, watched
}

// botsCanSetOff is [botsCanReach], but also false for a rule that always applies, and
// for one that may wait for something to be said.
func botsCanSetOff(spec *core.Spec, rule core.Rule) bool {
	namesTalk := func(a core.Action) bool { return a.Talk && strings.Contains(rule.Source, a.Name) }
	alwaysWaives := rule.Waives != nil && rule.When == nil
	return botsCanReach(spec, rule) && !alwaysWaives && !slices.ContainsFunc(spec.Actions, namesTalk)
}

// attach makes a rule's hooks report to the watch.
func (w *watch) attach(rule *core.Rule) {
	var whenHolds *bool
	if rule.Waives != nil {
		whenHolds = &w.applied
	} else if rule.Check == nil {
		whenHolds = &w.held
	}
	rule.When, rule.Check = w.wrap(rule.When, whenHolds), w.wrap(rule.Check, &w.applied)
	rule.Effect, rule.After = w.wrap(rule.Effect, nil), w.wrap(rule.After, nil)
}

// wrap watches one hook, and sets saidYes, if given, when it does. The cache answers
// for most runs, but each new answer comes through here.
func (w *watch) wrap(hook core.Hook, saidYes *bool) core.Hook {
	if hook == nil {
		return nil
	}
	return func(c *core.Call) (core.Reply, error) {
		reply, err := hook(c)
		looked, wrote := c.Touched()
		w.looked, w.applied = w.looked || looked, w.applied || wrote || err != nil
		if reply.Yes && saidYes != nil {
			*saidYes = true
		}
		return reply, err
	}
}

// idle plays on until a watched rule applies. The quick bot and the random one get
// equal shares, since each makes moves that the other hardly ever would.
func (v *vetting) idle(w *watch, rules *core.Rules, limits caps) *Finding {
	if w == nil {
		return nil
	}
	players := [2]*fastPlayer{v.player(rules, bot.Quick(rules)), v.player(rules, bot.Random)}
	var spent [2]int
	games := vetGames
	for ; games < maxIdleGames && !w.applied && v.mayGoOn(); games++ {
		next := 0
		if spent[1] < spent[0] {
			next = 1
		}
		spent[next] += v.play(players[next], games, limits).decisions
	}
	if w.applied || games < minIdleGames {
		return nil
	}
	f := &Finding{Kind: Idle, Games: games, Of: games, Rules: w.names}
	onlyReadsMoves := !w.looked
	f.IsForbidden = v.isAboutRefusedMoves(w, rules, limits)
	if !f.IsForbidden && !onlyReadsMoves {
		return nil
	}
	return f
}

// isAboutRefusedMoves reports whether a watched rule that has never applied would do
// so, but for the other rules.
func (v *vetting) isAboutRefusedMoves(w *watch, rules *core.Rules, limits caps) bool {
	if w.held {
		return false // it has had its chances, and something else kept it from acting
	}
	p := v.player(rules, bot.Quick(rules))
	for seat, b := range p.bots {
		p.bots[seat] = prober{b, p.playout}
	}
	for index := 0; index < probeGames && !w.held && !w.applied; index++ {
		v.play(p, index, limits)
	}
	return w.held || w.applied
}

// prober is a bot that has every rule tried on every candidate before it moves.
type prober struct {
	bot.Bot
	playout *core.Playout
}

func (p prober) Choose(v core.View, legal []core.Move) (int, error) {
	if v.Question() == nil {
		v.Rules().Verify(p.playout.Position())
	}
	return p.Bot.Choose(v, legal)
}
