package repl

import "houserules/core/table"

// newGame leaves the game in play for another.
func (t *turn) newGame(rest string) error {
	game, flags, err := ParseTable(rest)
	if err != nil {
		return err
	}
	base := t.who.Recipe()
	if game != "" {
		seats := base.Seats
		base = t.Recipe(game)
		if len(t.table.People()) > 1 { // the same people play on
			base.Seats = seats
		}
	}
	recipe, err := flags.Recipe(base)
	if err != nil {
		return err
	}
	fresh, err := table.New(recipe)
	if err != nil {
		return err
	}
	unfinished := t.table.Position().Result() == nil && t.table.Steps() > 1
	if unfinished && t.saves.Path() != "" {
		t.sayf("The game that you left is saved in %s", t.saves.Path())
	}
	if err := t.startSaving(fresh, ""); err != nil {
		return err
	}
	t.last, t.private, t.heard, t.changed = "", "", 0, true
	t.who = t.sight(t.speaker())
	t.say(t.opening()...)
	return nil
}
