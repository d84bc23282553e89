package sentence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
)

// offer is a meaning that would work, and how much of the sentence it fails to explain.
type offer struct {
	meaning *term
	doubt   float64
}

// offers gives up to three lines that come near a sentence, the likeliest first.
func (v *Vocabulary) offers(said []english.Word, at occasion) (lines []string) {
	l := v.leniencyFor(said)
	found := append(v.lenientReadings(said, l, at), v.describedChanges(said, l, at.HouseRules)...)
	slices.SortStableFunc(found, func(a, b offer) int { return cmp.Compare(a.doubt, b.doubt) })
	const muchWorse, mostTried = 0.25, 8
	best := 1.0
	var effects []string
	for _, o := range found {
		if len(lines) == maxOffers || len(effects) == mostTried || lines != nil && o.doubt > best+muchWorse {
			break
		}
		effect := v.lineFor(o.meaning)
		if slices.Contains(effects, effect) {
			continue
		}
		if effects = append(effects, effect); !v.swapsMeasure(said, o.meaning) && v.wouldWork(o.meaning) {
			lines, best = append(lines, readBack(o.meaning)), min(best, o.doubt)
		}
	}
	return lines
}

// swapsMeasure reports whether an offer is about another of the cards' numbers than the one that was named.
func (v *Vocabulary) swapsMeasure(said []english.Word, t *term) bool {
	offered := english.Split(readBack(t))
	var dropsOne, bringsOne bool
	for _, field := range v.deck.measures() {
		isSaid, isOffered := hasAny(said, literalWords(field)), hasAny(offered, literalWords(field))
		dropsOne, bringsOne = dropsOne || isSaid && !isOffered, bringsOne || isOffered && !isSaid
	}
	return dropsOne && bringsOne
}

// lenientWork bounds the matches that are tried for one sentence's offers.
const lenientWork = 250_000

// lenientReadings reads a sentence with words skipped, repaired and supplied. It allows
// more of that each time, until it has enough readings or has done enough work.
func (v *Vocabulary) lenientReadings(words []english.Word, l *leniency, at occasion) (found []offer) {
	work, total := 0, l.Skipping(0, len(words))
	// An offer accounts for more than half of what was said.
	for budget, most := 4, (total-1)/2; work < lenientWork; budget *= 2 {
		p := v.parser(words, at.Speaker)
		l.Budget = min(budget, most)
		p.Lenient, p.MaxWork = l.Leniency, lenientWork-work
		for start := 0; start < len(words) && l.Skipping(0, start) <= l.Budget; start++ {
			for _, r := range p.Readings("wish", start) {
				if cost := l.Skipping(0, start) + r.Cost + l.Skipping(r.End, len(words)); cost <= most {
					// Between equals, the game's own phrase is the likelier.
					doubt := (float64(cost) - float64(r.OfGame)/float64(2*len(words))) / float64(total)
					found = append(found, offer{meaning: r.Meaning, doubt: doubt})
				}
			}
		}
		isWithinBudget := func(o offer) bool { return o.doubt*float64(total) <= float64(budget) }
		if work += p.Work; budget >= most || slices.ContainsFunc(found, isWithinBudget) {
			break
		}
	}
	return found
}

// wouldWork rules out an offer that would change nothing, or that is not one clear sentence.
func (v *Vocabulary) wouldWork(t *term) bool {
	if isChange(t) && !v.wouldChange(strings.Fields(v.lineFor(t))) {
		return false
	}
	return t.is(opChange) || v.works(readBack(t))
}

func (v *Vocabulary) wouldChange(command []string) bool {
	spec := v.rules.Spec
	named := func(d core.Decl) bool { return d.Name == command[1] || d.ID() == command[1] }
	switch command[0] {
	case "add":
		_, inForce := spec.File(command[1])
		return !inForce
	case "drop":
		file, inForce := spec.File(command[1])
		isBrought := func(other core.File) bool { return slices.Contains(other.Uses, file.Key()) }
		return inForce && !slices.ContainsFunc(spec.Files, isBrought)
	case "on", "off":
		i := slices.IndexFunc(spec.Rules, func(r core.Rule) bool { return named(r.Decl) })
		return i >= 0 && v.rules.IsOn(i) != (command[0] == "on")
	case "set":
		i := slices.IndexFunc(spec.Settings, func(s core.Setting) bool { return named(s.Decl) })
		if i < 0 || len(command) < 3 || v.rules.Show(v.rules.Setting(i)) == command[2] {
			return false
		}
		n, _ := strconv.Atoi(command[2])
		return v.rules.Setting(i).Kind() != core.KindNumber || n >= spec.Settings[i].Min && n <= spec.Settings[i].Max
	}
	return true
}
