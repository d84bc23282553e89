package scripting

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
)

var gameKeys = []string{"title", "text", "by", "seats", "usual_seats", "cooperative", "low_wins", "sort_by", "teams", "family", "own_deal"}

// headingKeys lists the headings, with the keys that each takes.
var headingKeys = map[core.FileKind][]string{
	core.GameFile:    gameKeys,
	core.VariantFile: append([]string{"extends"}, gameKeys...),
	core.HouseFile:   {"title", "text", "fits", "lasting"},
	core.LibraryFile: {"text", "fits"},
}

// heading makes the function for one kind of heading, such as `game { ... }`.
func (ld *loading) heading(kind core.FileKind) lua.LGFunction {
	return func(ls *lua.LState) int {
		u := ld.current()
		if u.heading != nil {
			sandbox.Fail(ls, "a file has one heading, and this one already says that it is a %s", u.Kind)
		}
		k := readKeys("a "+string(kind), tableArgument(ls, "a heading")).allow(headingKeys[kind])
		u.heading, u.Kind = k, kind
		u.Title, u.About, u.Family = k.text("title"), k.text("text"), k.text("family")
		u.Fits, u.Lasting = k.words("fits"), k.flag("lasting")
		k.raise(ls)
		switch kind {
		case core.GameFile:
			ld.startGame(ls, u)
		case core.VariantFile:
			ld.extendGame(ls, u)
		case core.HouseFile:
			ld.checkFit(ls, u)
		}
		k.raise(ls)
		return 0
	}
}

func (ld *loading) startGame(ls *lua.LState, u *unit) {
	game := &ld.rt.spec.Game
	if game.Base != "" {
		sandbox.Fail(ls, "%s is a game of its own, and %s is already in play. To change games, type: swap %s", u.Name, game.Name, u.ref())
	}
	*game = core.Game{Base: u.Name, MinSeats: 2, MaxSeats: 4}
	ld.describeGame(u)
	ld.bring(ls, basicsFile)
}

func (ld *loading) extendGame(ls *lua.LState, u *unit) {
	ref := u.heading.text("extends")
	if ref == "" {
		sandbox.Fail(ls, `a variant must say which game it changes: extends = "name"`)
	}
	// Added to a game that is already in play, a variant is just a house rule for it.
	if ld.rt.spec.Game.Base != "" {
		u.Kind, u.Fits = core.HouseFile, []string{core.NameOf(ref)}
		ld.checkFit(ls, u)
		return
	}
	if base := ld.bring(ls, ref); base.Kind != core.GameFile && base.Kind != core.VariantFile {
		sandbox.Fail(ls, `%s is a %s, not a game. To bring it in, write: use "%s"`, base.Name, base.Kind, ref)
	}
	ld.describeGame(u)
}

// describeGame copies a heading's keys to the game. A key that a variant leaves
// out keeps the value that its game gave it.
func (ld *loading) describeGame(u *unit) {
	game, k := &ld.rt.spec.Game, u.heading
	game.Name, game.Title = ld.units[0].Name, cmp.Or(u.Title, u.Name)
	game.Text, game.By = cmp.Or(u.About, game.Text), cmp.Or(k.text("by"), game.By)
	game.SortBy = cmp.Or(k.text("sort_by"), game.SortBy)
	if k.has("cooperative") {
		game.Cooperative = k.flag("cooperative")
	}
	if k.has("own_deal") {
		game.OwnDeal = k.flag("own_deal")
	}
	if k.has("low_wins") {
		game.LowWins = k.flag("low_wins")
	}
	if k.has("seats") {
		game.MinSeats, game.MaxSeats = seatRange(k)
	}
	if game.Teams = k.number("teams", game.Teams); game.Teams < 0 || game.Teams > game.MinSeats {
		k.fail("teams", "teams must be a number from 1 up to the fewest seats, or 0 for none")
	}
	usual := k.number("usual_seats", cmp.Or(game.UsualSeats, 2))
	game.UsualSeats = max(game.MinSeats, min(usual, game.MaxSeats))
}

func seatRange(k *keys) (least, most int) {
	if ends := listOrOne(k.values["seats"]); len(ends) == 1 || len(ends) == 2 {
		least, _ = wholeNumber(ends[0])
		most, _ = wholeNumber(ends[len(ends)-1])
	}
	if least < 1 || most < least || most > core.MaxSeats {
		k.fail("seats", "seats must be a number, or the fewest and the most as in { 2, 5 }: the limit is %d", core.MaxSeats)
		return 1, 1
	}
	return least, most
}

// checkFit fails unless the stack has one of the files that a house rule fits.
func (ld *loading) checkFit(ls *lua.LState, u *unit) {
	if !u.FitsWith(func(name string) bool { return ld.unit(name) != nil }) {
		sandbox.Fail(ls, "%s fits %s, not %s", u.Name, text.List(u.Fits, "and"), ld.units[0].Name)
	}
}
