package table

import (
	"context"
	"errors"

	"houserules/core"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
)

// Person is one person's way to know a table and to act on it. All that they
// may learn comes out through here as plain data, chiefly a snapshot and a feed.
// No method leads back to the [Table], its rules or its cards, so a new command
// cannot give a secret away by forgetting to ask.
type Person struct {
	t      *Table
	name   string
	access Access
}

// Access says how a person is at the table. The zero value is a guest at their
// own screen.
type Access struct {
	// SharedKeyboard asks one seat at a time to act, as people must who take turns
	// at one terminal. A seat that may move out of turn must then move or wait.
	SharedKeyboard bool
	// Disk lets their changes name any file, and not only those of [Table.AdmitGuests].
	Disk bool
	// Open turns every card face up. It reveals no secret rule.
	Open bool
}

// Person gives someone's way to the table. An unknown name gives an onlooker's.
func (t *Table) Person(name string, access Access) Person { return Person{t, name, access} }

// Name gives who they are.
func (who Person) Name() string { return who.name }

// People lists those who can type a line.
func (who Person) People() []string { return who.t.People() }

// HasSeat reports whether they play.
func (who Person) HasSeat() bool { return who.seat() != core.NoSeat }

// IsCreator reports whether they are the one who may change the rules in secret.
func (who Person) IsCreator() bool { return who.t.guard.IsCreator(who.name) }

func (who Person) seat() int { return who.t.seatOf(who.name) }

// RulesMayBeSecret reports whether there may be rules that they do not know.
func (who Person) RulesMayBeSecret() bool {
	return !who.IsCreator() && who.t.guard.HasUnrevealed(who.t.history.Now())
}

// HasSecrets reports whether what they type may be a secret from the others.
func (who Person) HasSecrets() bool {
	if who.IsCreator() && who.t.guard.AllowsSecrets(who.t.history.Now()) {
		return true
	}
	q := who.question()
	return q != nil && (q.Private || q.Together || q.Param.Kind == core.RuleChange)
}

// requireKnownRules refuses what would show the true rules to someone who may not know them.
func (who Person) requireKnownRules(what string) error {
	if !who.RulesMayBeSecret() {
		return nil
	}
	whose := "must wait until the game is over"
	if creator := who.t.Host(); creator != "" {
		whose = "is only for " + creator
	}
	return &core.Refusal{Reason: "The rules here may hold secrets, so " + what + " " + whose + "."}
}

// Redact gives an error without the secrets that they may not know. At their own
// screen, a fault names no hidden card either.
func (who Person) Redact(err error) error {
	if fault, ok := errors.AsType[*core.Fault](err); ok && fault.Rule != "" && !who.access.SharedKeyboard {
		err = secrecy.RedactFaces(fault, who.view())
	}
	return who.redactSecrets(err)
}

func (who Person) redactSecrets(err error) error {
	if err == nil || !who.RulesMayBeSecret() {
		return err
	}
	return who.t.guard.ForPlayers(who.t.history.Now(), err)
}

func (who Person) plan() *plans.Plan { return who.knownPlan(who.t.history.Now()) }

// knownPlan gives a moment's plan as they know it.
func (who Person) knownPlan(m *history.Moment) *plans.Plan {
	if who.RulesMayBeSecret() {
		return m.Public
	}
	return m.Plan
}

// knownRules gives the rules as they know them. Rules marked Secret are in it, and are
// not to be shown while the rules may be secret.
func (who Person) knownRules() *core.Rules {
	if who.RulesMayBeSecret() {
		return who.t.guard.PublicRules(who.t.history.Now())
	}
	return who.t.Rules()
}

// toldRules is [Person.knownRules], with the rules that they may not be shown switched off.
func (who Person) toldRules() *core.Rules {
	if who.RulesMayBeSecret() {
		return who.t.guard.ToldRules(who.t.history.Now())
	}
	return who.t.Rules()
}

// view gives the cards as they see them.
func (who Person) view() core.View { return who.viewOf(who.t.Rules(), who.t.Position()) }

func (who Person) viewOf(rules *core.Rules, p core.Position) core.View {
	view := rules.View(p, who.seat())
	if who.access.Open {
		return view.Opened()
	}
	return view
}

// HasAnswered reports whether they have no question, while others still have one
// that several seats were asked at once.
func (who Person) HasAnswered() bool {
	q := who.t.Position().Question()
	return q != nil && q.Together && who.HasSeat() && who.question() == nil
}

// IsOver reports whether the game has ended.
func (who Person) IsOver() bool { return who.t.Position().Result() != nil }

// refuseWatcher refuses to let someone who only watches from their own screen
// change the game.
func (who Person) refuseWatcher(what string) error {
	if who.access.SharedKeyboard || who.HasSeat() || who.IsCreator() {
		return nil
	}
	return &core.Refusal{Reason: "You are watching, so you cannot " + what + "."}
}

// question gives the question that they can answer now, or nil.
func (who Person) question() *core.Question {
	q := who.t.Position().QuestionFor(who.seat())
	if q == nil || !q.Secret || !who.RulesMayBeSecret() {
		return q
	}
	return secrecy.RedactQuestion(q)
}

// Eval runs script that reads what they see, and gives what it prints.
func (who Person) Eval(ctx context.Context, chunk string) (printed []string, err error) {
	if err := who.requireKnownRules("lua"); err != nil {
		return nil, err
	}
	rules := who.t.Rules()
	err = who.viewOf(rules, who.t.Position().WithoutSeed()).WithContext(ctx).Inspect(func(c *core.Call) (err error) {
		printed, err = rules.Spec.Interpreter.Eval(c, chunk)
		return err
	})
	return printed, err
}
