package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/core"
	"houserules/core/snapshot"
)

// A face in a text proves nothing: it may be a guess, a count or a rule of the game.
// So the step is made again in twins, which differ only in the hidden cards. The text
// gives a card away if it always names whichever card lies in that card's place.
const (
	maxTwins     = 24
	facesToProve = 3
)

// saying is some words that a script has put before a seat.
type saying struct {
	source
	text string
}

// source is what a saying comes from.
type source struct {
	at   core.Place
	what string // "rule "draw" names a hidden card in a message"
}

func sourceOf(kind string, d core.Decl, where string) source {
	return source{d.At, fmt.Sprintf("%s %q names a hidden card in %s", kind, d.Name, where)}
}

func (p *probe) ruleSource(id, where string) source {
	i := core.IndexOf(p.rules.Spec.Rules, id)
	if i < 0 {
		return source{what: "a rule names a hidden card in " + where}
	}
	return sourceOf("rule", p.rules.Spec.Rules[i].Decl, where)
}

// listen reports any card that a step names to a seat, though the seat has not seen it.
// The end of a round may show every hand.
func (p *probe) listen(s *step, seat int) {
	if p.endsRound(s) {
		return
	}
	seen := p.seenAfter(s, seat)
	for _, said := range p.heard(s, p.now, seat) {
		if p.cleared[said] || p.hasReported(said.source) {
			continue
		}
		var suspects []place
		for _, place := range p.places(s.end(p.now), seen) {
			if p.names(said.text, place.card) {
				suspects = append(suspects, place)
			}
		}
		if len(suspects) == 0 {
			continue
		}
		if !p.givesAway(s, seat, seen, said, suspects) {
			p.cleared[said] = true
			continue
		}
		p.add(Finding{
			At:      said.at,
			Message: said.what + `. Say "a card" instead. If it is meant to be known, first call g:show(card, seat) or g:turn_up(card)`,
			Details: append([]string{fmt.Sprintf("%s is told: %s", p.rules.Options.Seats[seat], said.text)}, p.howToSee(s)...),
		})
		p.reported = append(p.reported, said.source)
	}
}

func (c *checker) hasReported(from source) bool { return slices.Contains(c.reported, from) }

// seenAfter gives the cards that a seat has seen in the round, by the end of a step.
func (p *probe) seenAfter(s *step, seat int) core.CardSet {
	seen := p.seen[seat]
	for _, o := range s.outcomes {
		seen = with(with(seen, o.Exposed()), p.rules.View(o.Position, seat).Cards())
		for _, event := range o.Events {
			// The engine words these itself. A public answer is the exception, since a script chose to make it so.
			if event.Cards != "" && event.Kind != snapshot.Answered && (event.For == core.NoSeat || event.For == seat) {
				seen = p.withFaces(seen, strings.Fields(event.Cards))
			}
		}
	}
	return seen
}

func with(set core.CardSet, cards []core.Card) core.CardSet {
	for _, card := range cards {
		set = set.With(card)
	}
	return set
}

func (p *probe) withFaces(set core.CardSet, faces []string) core.CardSet {
	for i, card := range p.rules.Cards {
		if slices.Contains(faces, card.Face) {
			set = set.With(core.Card(i))
		}
	}
	return set
}

// heard gives all that the scripts say to a seat in a step, and show it afterwards.
func (p *probe) heard(s *step, from core.Position, seat int) (sayings []saying) {
	if refusal, ok := errors.AsType[*core.Refusal](s.err); ok {
		return []saying{{p.ruleSource(refusal.Rule, "its reason"), refusal.Reason}}
	}
	answers := s.moves
	if !s.isDeal {
		answers = s.moves[1:]
	}
	for i, o := range s.outcomes {
		for _, event := range o.Events {
			if event.Rule != "" && event.To(seat) != "" {
				sayings = append(sayings, saying{p.ruleSource(event.Rule, "a message"), event.To(seat)})
			}
		}
		if i < len(answers) {
			sayings = append(sayings, p.asked(o.Position, answers[i], seat)...)
		}
	}
	return append(sayings, p.shown(p.rules.View(s.end(from), seat))...)
}

// asked gives what a seat learns of the question that a position waits on.
func (p *probe) asked(at core.Position, answer core.Move, seat int) (sayings []saying) {
	q := at.Question()
	if q.Private && q.Seat != seat {
		return nil
	}
	sayings = []saying{{p.ruleSource(q.Rule, "a question"), q.Prompt}}
	if q.Seat != seat {
		return append(sayings, saying{p.ruleSource(q.Rule, "an answer that everyone hears"), p.rules.Show(answer.Args[0])})
	}
	if q.Param.Kind != core.OneWord {
		return sayings
	}
	var words []string
	for _, move := range p.rules.MovesOf(at, seat) {
		words = append(words, p.rules.Show(move.Args[0]))
	}
	return append(sayings, saying{p.ruleSource(q.Rule, "the answers to a question"), strings.Join(words, ", ")})
}

// shown gives the variables and the status lines on a seat's screen.
func (p *probe) shown(view core.View) (sayings []saying) {
	facts := view.Facts()
	for _, pile := range view.Piles() {
		facts = append(facts, pile.Facts...)
	}
	for _, fact := range facts {
		i := slices.IndexFunc(p.rules.Spec.Vars, func(v core.Var) bool { return v.Label == fact.Label })
		sayings = append(sayings, saying{sourceOf("variable", p.rules.Spec.Vars[i].Decl, "its value"), fact.Value})
	}
	for _, status := range p.rules.Spec.Statuses {
		_ = view.Inspect(func(c *core.Call) error { // the bots' games report its faults
			reply, err := status.Show(c)
			sayings = append(sayings, saying{sourceOf("status", status.Decl, "its line"), reply.Text})
			return err
		})
	}
	return sayings
}

// place is where a card lies.
type place struct {
	pile  string
	index int
	card  core.Card
}

// places lists where the cards lie, other than some.
func (p *probe) places(at core.Position, except core.CardSet) (places []place) {
	for _, pile := range p.rules.View(at, core.NoSeat).Opened().Piles() {
		for i, card := range pile.Cards {
			if !except.Has(card) {
				places = append(places, place{pile.Name, i, card})
			}
		}
	}
	return places
}

// givesAway reports whether a saying follows the card in one of some places, from twin to twin.
func (p *probe) givesAway(s *step, seat int, seen core.CardSet, said saying, suspects []place) bool {
	followed := map[place][]string{} // the other faces that it has named
	for n := 0; n < maxTwins && len(suspects) > 0; n++ {
		twin, from, ok := p.again(s, seat, seen)
		if !ok {
			continue
		}
		var text string
		for _, other := range p.heard(twin, from, seat) {
			if other.source == said.source {
				text += other.text + "\n"
			}
		}
		if text == "" {
			continue
		}
		places := p.places(twin.end(from), core.CardSet{})
		suspects = slices.DeleteFunc(suspects, func(suspect place) bool {
			i := slices.IndexFunc(places, func(other place) bool { return other.pile == suspect.pile && other.index == suspect.index })
			if i < 0 || !p.names(text, places[i].card) {
				return true
			}
			if face := p.rules.Cards[places[i].card].Face; !p.names(said.text, places[i].card) && !slices.Contains(followed[suspect], face) {
				followed[suspect] = append(followed[suspect], face)
			}
			return false
		})
		if slices.ContainsFunc(suspects, func(suspect place) bool { return len(followed[suspect]) == facesToProve }) {
			return true
		}
	}
	return false
}

// again makes a step in a twin of the present, or deals from another seed. It
// reports false if the step goes another way there.
func (p *probe) again(s *step, seat int, seen core.CardSet) (twin *step, from core.Position, ok bool) {
	twin = &step{isDeal: s.isDeal}
	var translate func(core.Move) core.Move
	if s.isDeal {
		twin.add(p.rules.Start(p.dice.Uint64(), nil))
	} else {
		from, translate = p.rules.Twin(p.now, seat, seen, &p.dice)
	}
	for _, move := range s.moves {
		switch {
		case twin.err != nil || s.isDeal && twin.end(from).Question() == nil:
			return nil, from, false
		case s.isDeal:
			move = p.rules.Choices(twin.end(from)).Legal[0]
		default:
			move = translate(move)
		}
		twin.play(p.rules, from, move)
	}
	_, refused := errors.AsType[*core.Refusal](twin.err)
	return twin, from, len(twin.outcomes) == len(s.outcomes) && (twin.err == nil || refused) && twin.end(from).Question() == nil
}

// names reports whether a text holds a card's face or its name, as whole words.
func (p *probe) names(text string, card core.Card) bool {
	face := p.rules.Cards[card].Face
	return holdsWords(text, face) || holdsWords(text, cmp.Or(p.rules.Cards[card].Fields["name"].Word(), face))
}

func holdsWords(text, words string) bool {
	isPartOfWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' }
	for start := 0; ; start++ {
		i := strings.Index(text[start:], words)
		if i < 0 {
			return false
		}
		start += i
		if !isPartOfWord(utf8.DecodeLastRuneInString(text[:start])) && !isPartOfWord(utf8.DecodeRuneInString(text[start+len(words):])) {
			return true
		}
	}
}
