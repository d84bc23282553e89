package table

import (
	"slices"

	"houserules/core"
	"houserules/core/snapshot"
)

func describeMove(rules *core.Rules, move core.Move) snapshot.Move {
	action := &rules.Spec.Actions[move.Action]
	shown := snapshot.Move{Line: rules.Format(move), Action: action.Name}
	for i, arg := range move.Args[:len(action.Params)] {
		shown.Args = append(shown.Args, rules.ShowArg(move, i))
		for _, card := range arg.Hidden() {
			pile, place := card.Place()
			shown.Hidden = append(shown.Hidden, snapshot.HiddenCard{Name: rules.PlaceNames(card)[0], Pile: rules.Piles[pile].Name, Place: place})
		}
	}
	return shown
}

// longRanges gives the ranges of numbers that a seat's moves only sample.
func longRanges(view core.View, moves []core.Move) (ranges []snapshot.Range) {
	for _, move := range moves {
		action := &view.Rules().Spec.Actions[move.Action]
		for i := range action.Params {
			if move.Args[i].Kind() != core.KindNumber {
				continue
			}
			p := view.Param(move, i)
			if move.Action == core.Answer {
				p = &view.Question().Param
			}
			long := snapshot.Range{Action: action.Name, Arg: i, Min: p.Min, Max: p.Max}
			if p.IsSampled() && !slices.Contains(ranges, long) {
				ranges = append(ranges, long)
			}
		}
	}
	return ranges
}

var paramTypes = map[core.ParamKind]string{
	core.OneCard: snapshot.OneCard, core.SomeCards: snapshot.SomeCards, core.OnePile: snapshot.OnePile, core.OneSeat: snapshot.OneSeat,
	core.OneNumber: snapshot.OneNumber, core.OneWord: snapshot.OneWord, core.FreeText: snapshot.FreeText, core.RuleChange: snapshot.RuleChange,
}

func describeParam(rules *core.Rules, p *core.Param) snapshot.Param {
	return snapshot.Param{Name: p.Name, Type: paramTypes[p.Kind], Text: rules.Describe(p), Min: p.Min, Max: p.Max, Words: p.Words}
}
