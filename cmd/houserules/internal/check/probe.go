package check

import (
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/bot"
)

const (
	movesPerProbe = 8   // a probe looks at one position for so many moves of the bots
	probedPerDeal = 100 // positions, before it deals again
	detours       = 5   // how often it tries an action that it has not chosen
)

// probe plays a lineup's game more closely than its bots do. It tries the actions
// that they pass over, and the moves that are refused, and listens for hidden cards.
// It needs no table, since any position of the engine's can be played on in several ways.
type probe struct {
	*checker
	lineup *lineup
	rules  *core.Rules
	bot    bot.Bot // nil to choose an action at random, and then one of its moves
	dice   core.Random

	tried   map[core.ActionID]int
	cleared map[saying]bool // those that name a hidden card only by chance

	seed  uint64
	typed []string // since the deal
	now   core.Position
	seen  []core.CardSet // by seat: every card that it has seen in this round
}

// probe looks at some positions of a lineup's game.
func (c *checker) probe(l *lineup, positions int) {
	p := &probe{
		checker: c, lineup: l, rules: l.table.Rules(), dice: core.NewRandom(1),
		tried: map[core.ActionID]int{}, cleared: map[saying]bool{},
	}
	if l.bot == bot.Greedy {
		p.bot, _ = bot.Find(p.rules, l.bot) // the lineup has played with it
	}
	for positions > 0 && l.faults == nil {
		going := p.deal()
		positions--
		for n := 0; going && n < probedPerDeal && positions > 0; n++ {
			going = p.advance()
			positions--
		}
	}
}

// step is a deal or a move, with the answers to its questions.
type step struct {
	isDeal   bool
	moves    []core.Move
	outcomes []core.Outcome
	err      error // what stopped it
}

func (s *step) add(outcome core.Outcome, err error) {
	if s.err = err; err == nil {
		s.outcomes = append(s.outcomes, outcome)
	}
}

// end gives the position after a step that was made from another.
func (s *step) end(from core.Position) core.Position {
	if len(s.outcomes) == 0 {
		return from
	}
	return s.outcomes[len(s.outcomes)-1].Position
}

func (s *step) play(rules *core.Rules, from core.Position, move core.Move) {
	s.moves = append(s.moves, move)
	s.add(rules.Play(s.end(from), move))
}

func (p *probe) deal() (going bool) {
	p.seed++
	p.typed, p.seen = nil, make([]core.CardSet, len(p.rules.Options.Seats))
	s := &step{isDeal: true}
	s.add(p.rules.Start(p.seed, nil))
	return p.finish(s) && p.take(s)
}

// advance looks around one position, and moves on from it.
func (p *probe) advance() (going bool) {
	choices := p.rules.Choices(p.now)
	if len(choices.Faults) > 0 {
		p.fail(choices.Faults[0], &step{})
		return false
	}
	legal := choices.ForBots()
	if len(legal) == 0 {
		return false
	}
	p.compareMoves(choices.Seat)
	p.tryRefused(choices.Seat)
	chosen := p.choose(p.now, legal)
	for _, moves := range byAction(legal) {
		if action := moves[0].Action; action != chosen.Action && p.tried[action] < detours {
			p.detour(pick(&p.dice, moves))
		}
	}
	s, whole := p.try(chosen)
	return whole && p.take(s)
}

// detour makes a move that the probe does not go on from, and lists the moves after it.
func (p *probe) detour(move core.Move) {
	if s, whole := p.try(move); whole {
		if faults := p.rules.Choices(s.end(p.now)).Faults; len(faults) > 0 {
			p.fail(faults[0], s)
		}
	}
}

// tryRefused listens to the reason why one of a seat's candidates is refused, if it is.
func (p *probe) tryRefused(seat int) {
	id := core.ActionID(p.dice.IntN(len(p.rules.Spec.Actions)))
	for !p.rules.Spec.Actions[id].IsMove() { // there is one, since the seat has a legal move
		id = core.ActionID(p.dice.IntN(len(p.rules.Spec.Actions)))
	}
	candidates := p.rules.Candidates(p.now, id, seat)
	if len(candidates) == 0 {
		return
	}
	move := pick(&p.dice, candidates)
	if refusal, ok := errors.AsType[*core.Refusal](p.rules.Judge(p.now, move)); ok {
		p.listen(&step{moves: []core.Move{move}, err: refusal}, seat)
	}
}

func (p *probe) try(move core.Move) (s *step, whole bool) {
	p.tried[move.Action]++
	s = &step{}
	s.play(p.rules, p.now, move)
	return s, p.finish(s)
}

// finish answers a step's questions, and listens to it as its maker and one more
// seat. It reports false if the step failed, or needs a table to change the rules.
func (p *probe) finish(s *step) (whole bool) {
	for s.err == nil && s.end(p.now).Question() != nil {
		at := s.end(p.now)
		if at.Question().Param.Kind == core.RuleChange {
			return false
		}
		s.play(p.rules, p.now, p.choose(at, p.rules.Choices(at).Legal))
	}
	if fault, ok := errors.AsType[*core.Fault](s.err); ok {
		p.fail(fault, s)
	}
	if s.err != nil || len(s.outcomes[len(s.outcomes)-1].Amendments) > 0 {
		return false
	}
	maker, seats := 0, len(p.seen)
	if len(s.moves) > 0 {
		maker = s.moves[0].Seat
	}
	p.listen(s, maker)
	if seats > 1 {
		p.listen(s, (maker+1+p.dice.IntN(seats-1))%seats)
	}
	return true
}

// take goes on from the end of a step, and reports whether the game does.
func (p *probe) take(s *step) (going bool) {
	for seat := range p.seen {
		if p.endsRound(s) {
			p.seen[seat] = with(core.CardSet{}, p.rules.View(s.end(p.now), seat).Cards())
		} else {
			p.seen[seat] = p.seenAfter(s, seat)
		}
	}
	p.typed, p.now = p.typedAfter(s), s.end(p.now)
	return p.now.Result() == nil
}

func (p *probe) endsRound(s *step) bool {
	end := s.end(p.now)
	return end.Result() != nil || !s.isDeal && end.Round() != p.now.Round()
}

func (p *probe) choose(at core.Position, legal []core.Move) core.Move {
	if p.bot != nil {
		if i, err := p.bot.Choose(p.rules.View(at, legal[0].Seat), legal); err == nil {
			return legal[i]
		}
	}
	return pick(&p.dice, pick(&p.dice, byAction(legal)))
}

// byAction cuts a list of moves wherever the action changes.
func byAction(moves []core.Move) (groups [][]core.Move) {
	start := 0
	for i := range moves {
		if i+1 == len(moves) || moves[i+1].Action != moves[i].Action {
			groups, start = append(groups, moves[start:i+1]), i+1
		}
	}
	return groups
}

func pick[T any](dice *core.Random, items []T) T { return items[dice.IntN(len(items))] }

func (p *probe) typedAfter(s *step) []string {
	typed := slices.Clip(p.typed)
	for _, move := range s.moves {
		typed = append(typed, p.rules.Format(move))
	}
	return typed
}

// howToSee gives the command and the lines that lead to the end of a step.
func (p *probe) howToSee(s *step) []string {
	seats := strings.Join(p.rules.Options.Seats, ",")
	details := []string{"To see it: " + p.lineup.commandFor(seats, p.seed)}
	if typed := p.typedAfter(s); len(typed) > 0 {
		details = append(details, "Then type, a line at a time: "+strings.Join(typed, "; "))
	}
	return details
}

func (p *probe) fail(fault *core.Fault, s *step) {
	f := findingOf(fault)
	f.Details = append(f.Details, p.howToSee(s)...)
	p.lineup.keep(f)
}
