package scaffold

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl"
)

// example is an early move of a game, for a variant's first rule to be about.
type example struct {
	Game           core.Game
	Seats          string
	Lines          []string // what is typed, up to and with the move
	Mover, Action  string
	Argument, Face string   // of the card that it takes, if it takes one
	Ideas          []string // lines of Lua that the game would accept
}

// An example with a card is better, unless it takes too many lines to get to.
const (
	linesToWaitForCard = 12
	maxLines           = 300
)

var luaName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// exampleFrom deals a game as the test will, for a variant that is to be at path.
func exampleFrom(o repl.Options, game, path string) (example, error) {
	recipe := o.Recipe(game)
	recipe.Seed, recipe.Fill = 1, people
	t, err := table.New(recipe)
	if err != nil {
		return example{}, err
	}
	// A script brings another by its name alone.
	base := t.Rules().Spec.Files[0]
	path, _ = filepath.Abs(path) // with no working folder, writing fails and says so
	if found, err := o.Shelf.Find(base.Name, core.Source{Name: core.NameOf(path), Path: path}); err != nil || found.Text != base.Text {
		return example{}, core.Mistakef("A variant must be in the same folder as %s, and that file cannot have the name of a shipped one.", game)
	}
	e, err := firstMove(t, game)
	var names []string
	for _, seat := range t.Seats() {
		names = append(names, seat.Name)
	}
	e.Game, e.Seats, e.Ideas = t.Rules().Spec.Game, strings.Join(names, ","), ideas(t.Rules())
	return e, err
}

func people(game core.Game) (seats []journal.Seat) {
	names := []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"}
	for i := range game.UsualSeats {
		name := "Player" + strconv.Itoa(i+1)
		if i < len(names) {
			name = names[i]
		}
		seats = append(seats, journal.Seat{Name: name})
	}
	return seats
}

// firstMove makes the first legal move again and again, until one suits an example.
func firstMove(t *table.Table, game string) (best example, err error) {
	var lines []string
	for len(lines) < maxLines {
		waitedEnough := best.Action != "" && len(lines) >= linesToWaitForCard
		if best.Face != "" || waitedEnough {
			break
		}
		rules, legal := t.Rules(), t.Choices().Legal
		if len(legal) == 0 {
			break
		}
		move := legal[0]
		if err := t.Make(move, false); err != nil {
			return best, err
		}
		lines = append(lines, rules.Format(move))
		action := rules.Spec.Actions[move.Action]
		if !action.IsMove() || t.Position().Question() != nil {
			continue
		}
		found := example{Lines: slices.Clone(lines), Mover: t.Seats()[move.Seat].Name, Action: action.Name}
		isCard := func(p core.Param) bool { return p.Kind == core.OneCard && luaName.MatchString(p.Name) }
		// A card that is named by its place has no face to put in the example.
		if i := slices.IndexFunc(action.Params, isCard); i >= 0 && !move.Args[i].HoldsHidden() {
			found.Argument, found.Face = action.Params[i].Name, rules.Cards[move.Args[i].Card()].Face
		}
		if best.Action == "" || found.Face != "" {
			best = found
		}
	}
	if best.Action == "" {
		return best, fmt.Errorf(`%s has no move to build on. Try: houserules check %s`, t.Rules().Spec.Game.Name, text.QuotePath(game))
	}
	return best, nil
}

// ideas gives lines for a variant to try: each number setting, and one rule to remove.
func ideas(r *core.Rules) (lines []string) {
	isMove := func(id core.ActionID) bool { return r.Spec.Actions[id].IsMove() }
	for i, s := range r.Spec.Settings {
		if value := r.Setting(i); value.Kind() == core.KindNumber && luaName.MatchString(s.Name) {
			lines = append(lines, fmt.Sprintf("set { %s = %d } -- %s", s.Name, value.Int(), s.Text))
		}
	}
	for _, rule := range r.Spec.Rules {
		if rule.File == r.Spec.Game.Base && rule.Check != nil && !rule.Secret && slices.ContainsFunc(rule.On, isMove) {
			return append(lines, fmt.Sprintf("remove %q -- %s", rule.Name, r.Explain(rule.Text)))
		}
	}
	return lines
}
