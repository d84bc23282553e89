package table

import (
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
)

// Snapshot gives the table as they see it now. A secret change of rules leaves it
// exactly as it was, for those who may not know of the change.
func (who Person) Snapshot() *snapshot.Snapshot {
	t, view, position := who.t, who.view(), who.t.Position()
	s := &snapshot.Snapshot{
		Seat: who.seatName(who.seat()), Round: position.Round(), Turn: who.seatName(position.Turn()), Clockwise: view.Clockwise(),
		Piles: who.piles(view), Facts: who.facts(view.Facts()), Stuck: who.isStuck(), Rules: who.Rulebook(),
		Totals: t.history.Now().Totals, Opening: t.history.Now().Opening,
	}
	s.Seats = make([]snapshot.Seat, len(t.Seats()))
	for i, seat := range t.Seats() {
		s.Seats[i] = snapshot.Seat{
			Name: seat.Name, Bot: seat.Bot != "", Score: position.Score(i),
			Team: t.Rules().Team(position, i), Out: string(t.Rules().Out(position, i)),
		}
	}
	if result := position.Result(); result != nil {
		s.Result = who.result(result)
	}
	if who.t.isAtRest() {
		return s
	}
	for _, seat := range who.awaited() {
		s.Waiting = append(s.Waiting, who.seatName(seat))
	}
	o, moves := who.outlook(), who.moves()
	for _, move := range moves {
		s.Moves = append(s.Moves, describeMove(o.rules, move))
	}
	s.Ranges = longRanges(o.rules.View(o.position, who.seat()), moves)
	if phase := o.rules.Phase(o.position); phase != nil {
		s.Phase, s.AllAtOnce = phase.Name, phase.Who != core.SeatOnTurn
	}
	if s.MustAct() {
		s.Question = who.Question()
	}
	if position.Question() == nil {
		s.Statuses = who.Statuses()
	}
	return s
}

// Question gives the question that they can answer now, or nil.
func (who Person) Question() *snapshot.Question {
	q := who.question()
	if q == nil {
		return nil
	}
	return &snapshot.Question{Prompt: q.Prompt, Takes: describeParam(who.t.Rules(), &q.Param), Private: q.Private}
}

func (who Person) seatName(seat int) string {
	if seat == core.NoSeat {
		return ""
	}
	return who.t.Seats()[seat].Name
}

var seenNames = map[core.Seen]string{
	core.SeenByNone: snapshot.SeenByNone, core.SeenByOwner: snapshot.SeenByOwner,
	core.SeenTop: snapshot.SeenTop, core.SeenByAll: snapshot.SeenByAll, core.SeenByOthers: snapshot.SeenByOthers,
}

var roleNames = map[core.Role]string{core.StockRole: snapshot.Stock, core.HandRole: snapshot.Hand}

func (who Person) piles(view core.View) []snapshot.Pile {
	seen := view.Piles()
	piles := make([]snapshot.Pile, len(seen))
	for i, pile := range seen {
		piles[i] = snapshot.Pile{
			Name: pile.Name, Owner: who.seatName(pile.Owner), Count: pile.Count, Visible: pile.Visible, Facts: who.facts(pile.Facts),
			Seen: seenNames[pile.Seen], Role: roleNames[pile.Role], Label: pile.Label, Empty: pile.Empty, Spread: pile.Spread,
			Quiet:  pile.Empty == "" && (pile.Seen == core.SeenByNone && pile.Slot == 0 || pile.SilentIfEmpty),
			Layout: pile.Layout, Slot: pile.Slot, Columns: pile.Columns, Passing: pile.AsNeeded, Places: describePlaces(view.Rules(), pile.Places),
		}
		if len(pile.Cards) > 0 {
			piles[i].Cards = view.Rules().Faces(pile.Cards)
		}
	}
	for _, pile := range view.Aside() {
		piles = append(piles, snapshot.Pile{Name: pile.Name, Count: pile.Count, Cards: pile.Faces, Visible: pile.Faces != nil, Aside: true})
	}
	return piles
}

func describePlaces(rules *core.Rules, places []core.PlaceView) (shown []snapshot.Place) {
	for _, place := range places {
		described := snapshot.Place{Shown: place.Shown}
		if place.Seen {
			described.Face = rules.Cards[place.Card].Face
		}
		for _, hint := range place.Hints {
			described.Hints = append(described.Hints, snapshot.Hint(hint))
		}
		shown = append(shown, described)
	}
	return shown
}

func (who Person) facts(facts []core.Fact) (shown []snapshot.Fact) {
	for _, f := range facts {
		if strings.TrimSpace(f.Value) != "" {
			shown = append(shown, snapshot.Fact{Label: f.Label, Value: f.Value, Seat: who.seatName(f.Seat)})
		}
	}
	return shown
}

// Statuses gives the game's own lines, as the rules that they know word them.
func (who Person) Statuses() []string {
	o := who.outlook()
	lines, faults := who.viewOf(o.rules, o.position.WithoutSeed()).Status()
	for _, fault := range faults {
		who.t.faults.TellError(fault)
	}
	return lines
}

func (who Person) result(result *core.Result) *snapshot.Result {
	shown := &snapshot.Result{Text: result.Text, Secrets: who.t.guard.Revealed(who.t.history.Now())}
	for _, seat := range result.Winners {
		shown.Winners = append(shown.Winners, who.seatName(seat))
	}
	if !result.Score.IsNil() {
		shown.Score = new(result.Score.Int())
	}
	return shown
}
