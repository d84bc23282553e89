// Package secrecy decides which rules are secret, keeps them out of errors and
// questions, and reveals them when the game ends. Hidden cards are the business
// of [core.View].
package secrecy

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// Guard tells what of a moment's rules the players may know.
type Guard struct {
	builder      *plans.Builder
	creator      string
	creatorIsBot bool

	// told is toldFrom without the rules that are marked secret.
	toldFrom, told *core.Rules
	last           answer
}

// answer is what [Guard.AllowsSecrets] last gave, since every snapshot asks many times.
type answer struct {
	rules         *core.Rules
	position      core.Position
	allowsSecrets bool
}

// NewGuard gives the guard of the match that a header starts.
func NewGuard(builder *plans.Builder, h journal.Header) *Guard {
	return &Guard{builder: builder, creator: h.Host, creatorIsBot: h.HostBot}
}

// Creator gives the person who may change the rules in secret, or "".
func (g *Guard) Creator() string {
	if g.creatorIsBot {
		return ""
	}
	return g.creator
}

// BotCreator gives the bot that changes the rules in secret, or "".
func (g *Guard) BotCreator() string {
	if g.creatorIsBot {
		return g.creator
	}
	return ""
}

// IsCreator reports whether a name is that of [Guard.Creator].
func (g *Guard) IsCreator(name string) bool { return name != "" && name == g.Creator() }

// AllowsSecrets reports whether the rules allow secrets. It must not depend on whether
// the creator has made any yet, or it would tell the players when.
func (g *Guard) AllowsSecrets(m *history.Moment) bool {
	if m.Public != m.Plan || m.Plan.HasSecretAsleep() {
		return true
	}
	rules := g.builder.Rules(m.Pair)
	if g.last.rules != rules || g.last.position != m.Position {
		wouldBeSecret, _ := rules.Screen(m.Position, core.Proposal{By: g.creator, Seat: core.NoSeat, Kind: change.Rule})
		g.last = answer{rules, m.Position, wouldBeSecret || HasSecretRules(rules)}
	}
	return g.last.allowsSecrets
}

// HasUnrevealed reports whether there may be secrets that the end of the game has yet to reveal.
func (g *Guard) HasUnrevealed(m *history.Moment) bool {
	return m.Position.Result() == nil && g.AllowsSecrets(m)
}

// PublicRules gives the rules without the secret changes. They are read, and never
// played. Rules that their script marks secret are still in them.
func (g *Guard) PublicRules(m *history.Moment) *core.Rules {
	rules := g.builder.Rules(m.Pair)
	return cmp.Or(rules.Options.Public, rules)
}

// ToldRules gives the public rules, with those that are marked secret switched off.
func (g *Guard) ToldRules(m *history.Moment) *core.Rules {
	public := g.PublicRules(m)
	if !HasSecretRules(public) {
		return public
	}
	if g.toldFrom != public {
		options := public.Options
		options.Switches = map[string]bool{}
		for i, rule := range public.Spec.Rules {
			options.Switches[rule.ID()] = public.IsOn(i) && !rule.Secret
		}
		told, err := core.NewRules(public.Spec, options)
		if err != nil { // a rule that changes cards may fail without a secret one
			for _, rule := range public.Spec.Rules {
				options.Switches[rule.ID()] = options.Switches[rule.ID()] && rule.Become == nil
			}
			told, err = core.NewRules(public.Spec, options)
		}
		if err != nil {
			panic("rules that were laid out once were not again: " + err.Error())
		}
		g.toldFrom, g.told = public, told
	}
	return g.told
}

// Reveal tells every secret in the moment that ends the game.
func (g *Guard) Reveal(m *history.Moment) {
	if len(m.Secrets) > 0 {
		m.Say("The secret changes were:")
	}
	for i, secret := range g.Revealed(m) {
		if i < len(m.Secrets) {
			secret = "  " + secret
		}
		m.Say(secret)
	}
}

// Revealed words each secret change, and then each secret rule, of a game that has ended.
func (g *Guard) Revealed(m *history.Moment) (secrets []string) {
	for _, s := range m.Secrets {
		secrets = append(secrets, fmt.Sprintf("round %d, turn %d: %s %s", s.Round, s.Turn, s.By, text.Line(s.What)))
	}
	rules := g.builder.Rules(m.Pair)
	for _, rule := range rules.Spec.Rules {
		if rule.Secret {
			secrets = append(secrets, "A secret rule was "+rule.ID()+": "+rules.Explain(rule.Text))
		}
	}
	return secrets
}

// HasSecretRules reports whether a script marks any rule secret.
func HasSecretRules(r *core.Rules) bool {
	return slices.ContainsFunc(r.Spec.Rules, func(rule core.Rule) bool { return rule.Secret })
}
