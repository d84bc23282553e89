package sim

import (
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/table"
	"houserules/core/text"
)

// Versus adds a second side to compare with. what names another game, a house
// rule to add to these rules, a NAME=VALUE to set in them, a rule to switch as in
// "off RULE", a rule in plain words, or a bot:NAME for the first seat.
func (p *Playtest) Versus(what string) error {
	if name, isBot := readBot(what); isBot {
		return p.compareBot(name)
	}
	base := p.sides[0]
	r := base.asked
	source, err := r.Library(what, core.Source{})
	if how, name, isSwitch := base.readSwitch(what); err != nil && isSwitch {
		return p.compareSwitch(how, name)
	}
	if err != nil && strings.Contains(what, "=") {
		return p.compareSetting(what)
	}
	if err != nil && r.IsSentence(what) {
		return p.compareSentence(what)
	}
	if err != nil && base.hasRule(what) {
		return core.Mistakef("%s is a rule of the game. To compare with it switched off, type: --vs %s", text.Line(what), text.Quote("off "+what))
	}
	if err != nil && slices.Contains(bot.Names(base.rules), text.Fold(what)) {
		return p.compareBot(text.Fold(what))
	}
	if err != nil {
		return err
	}
	if kind := r.Language.Describe(source).Kind; kind == core.GameFile || kind == core.VariantFile {
		return p.compareGame(what)
	}
	if _, inForce := base.rules.Spec.File(source.Name); inForce {
		return core.Mistakef("%s is in force already, so both sides would be the same. To compare with it switched off, type: --vs %s", source.Name, text.Quote("off "+source.Name))
	}
	r.With = append(slices.Clip(r.With), what)
	return p.compareExtra(source.Name, r)
}

// compareExtra adds a side that has one more house rule or setting than the first.
func (p *Playtest) compareExtra(extra string, r table.Recipe) error {
	rival, err := p.addRival(r)
	if err == nil {
		rival.lead = "with " + text.Line(extra)
	}
	return err
}

func (p *Playtest) compareSentence(sentence string) error {
	base := p.sides[0]
	r := base.asked
	r.With = append(slices.Clip(r.With), sentence)
	rival, err := p.addRival(r)
	if err != nil {
		return err
	}
	if table.Differences(base.rules, rival.rules) == nil && len(base.rules.Spec.Files) == len(rival.rules.Spec.Files) {
		return core.Mistakef(`"%s" is so already, so both sides would be the same.`, text.Line(sentence))
	}
	rival.lead = "with " + rival.nameOf(sentence)
	return nil
}

func (p *Playtest) compareSetting(assignment string) error {
	return p.compareExtra(assignment, p.sides[0].withSetting(assignment))
}

func (p *Playtest) compareGame(ref string) error {
	base := p.sides[0]
	r := base.asked
	r.Game, r.With, r.Set = ref, nil, nil
	rival, err := p.addRival(r)
	if _, mistaken := errors.AsType[core.Mistake](err); mistaken && !seatsFit(r) {
		return core.Mistakef("%v Both sides have the same seats, so give a --players that suits both.", err)
	}
	if err == nil && rival.label == base.label { // two files of one name, so tell them apart by path
		base.label, rival.label = text.Line(base.asked.Game), text.Line(ref)
	}
	return err
}

// seatsFit reports whether a recipe's game can be played by its seats.
func seatsFit(r table.Recipe) bool {
	seats := len(r.Seats)
	r.Seats = nil
	t, err := open(r)
	return err != nil || seats >= t.Rules().Spec.Game.MinSeats && seats <= t.Rules().Spec.Game.MaxSeats
}

// maxNamed is the most differences in the rules that a sentence lists.
const maxNamed = 3

// Since makes the playtest a comparison with the rules as they were before a
// change at the table. If those cannot be dealt, it stays as it is.
func (p *Playtest) Since(before table.Recipe) error {
	now := p.sides[0]
	old, err := p.addRival(before)
	if err != nil {
		return err
	}
	p.sides = []*side{old, now}
	old.replaced = true
	if old.rules.Spec.Game.Name != now.rules.Spec.Game.Name {
		old.label, now.label = old.rules.Spec.Game.Name, now.rules.Spec.Game.Name
		return nil
	}
	old.label, now.label, now.lead = "the old rules", "the new rules", "with the last change"
	var named []string
	for _, d := range table.Differences(old.rules, now.rules) {
		named = append(named, d.Name+" "+d.How)
	}
	if len(named) > 0 && len(named) <= maxNamed {
		now.lead += " (" + text.Line(strings.Join(named, ", ")) + ")"
	}
	return nil
}

// Sweep is how the rules went at each value of a setting.
type Sweep struct {
	Setting string `json:"setting"`
	// InForce is the value that the others are compared with.
	InForce int    `json:"in_force"`
	Steps   []Step `json:"steps"`
}

// Step is one value of a sweep. The one in force has no changes.
type Step struct {
	Value int `json:"value"`
	Comparison
}

// sweep is a Sweep that is still to be played.
type sweep struct {
	setting string
	inForce int
	values  []int
}

const maxSweep = 100

// Sweep adds a comparison for each value of NAME=A..B, or of NAME=A..B:STEP.
func (p *Playtest) Sweep(typed string) error {
	values, err := readSpan("--sweep", typed, maxSweep)
	if err != nil {
		return err
	}
	s := &sweep{setting: values.setting}
	if _, s.inForce, err = p.sides[0].numberSetting(s.setting); err != nil {
		return err
	}
	for i := range values.len() {
		value := values.at(i)
		s.values = append(s.values, value)
		if value == s.inForce {
			continue
		}
		err := p.compareSetting(values.assignment(value))
		if _, refused := errors.AsType[*core.Refusal](err); refused {
			return core.Mistakef("The range cannot include %s. %v", values.assignment(value), err)
		} else if err != nil {
			return err
		}
	}
	p.sweep = s
	return nil
}

// arrange puts the results in the order of their values. An interrupted run
// may lack the last ones.
func (s *sweep) arrange(base Summary, rivals []Comparison) *Sweep {
	result := &Sweep{Setting: s.setting, InForce: s.inForce}
	for _, value := range s.values {
		if value == s.inForce {
			result.Steps = append(result.Steps, Step{value, Comparison{Summary: base, Changes: []Change{}}})
		} else if len(rivals) > 0 {
			result.Steps, rivals = append(result.Steps, Step{value, rivals[0]}), rivals[1:]
		}
	}
	return result
}
