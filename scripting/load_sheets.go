package scripting

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/sheet"
)

// sheetKeys are the keys of `cards` that `cards_from` takes too. The sheet has the rest.
var sheetKeys = []string{"short", "ink", "per", "home"}

const maxSheets = 20

// loadedSheet is the deck that one `cards_from` has read.
type loadedSheet struct {
	*sheet.Deck
	file string // as the script names it
	by   *unit
}

// fault blames the script that names the sheet, since only a script can be dropped or put to sleep.
func (s *loadedSheet) fault(message string) *core.Fault {
	return &core.Fault{Message: text.Line(message), File: s.by.Key(), At: core.Place{File: s.file}}
}

// cardsFrom is Lua's cards_from(file, keys).
func (ld *loading) cardsFrom(ls *lua.LState) int {
	file, ok := ls.Get(1).(lua.LString)
	if !ok || file == "" || len(file) > core.MaxWord {
		sandbox.Fail(ls, `cards_from needs the name of a spreadsheet in quotes: cards_from "cards.csv"`)
	}
	if len(ld.sheets) == maxSheets {
		sandbox.Fail(ls, "too many sheets: the limit is %d", maxSheets)
	}
	d := ld.declare(ls, "cards", "")
	d.site.keyword = "cards_from"
	if table, ok := ls.Get(2).(*lua.LTable); ok {
		d.keys = readKeys("cards_from", table).allow(sheetKeys)
	} else if ls.Get(2) != lua.LNil {
		sandbox.Fail(ls, `cards_from takes one spreadsheet, and then perhaps some keys: cards_from("cards.csv", { per = "seat" })`)
	}
	// A script means the same file on every system.
	s := &loadedSheet{file: path.Clean(strings.ReplaceAll(text.Line(string(file)), `\`, "/")), by: ld.current()}
	content, err := ld.findSheet(s.file, s.by)
	if err != nil {
		sandbox.Fail(ls, "%s", err)
	}
	isCardsOwn := func(field string) bool { return isReserved("card", field) }
	if s.Deck, err = sheet.Read(content, sheet.Rules{MaxFields: maxFields, IsReserved: isCardsOwn}); err != nil {
		sandbox.Abort(ls, s.fault(err.Error()))
	}
	d.sheet, ld.sheets, ld.decls = s, append(ld.sheets, s), append(ld.decls, d)
	return 0
}

// findSheet gives the text of the sheet that a script means by file. It may lie
// inside a script, as in an export.
func (ld *loading) findSheet(file string, from *unit) (string, error) {
	for _, name := range []string{core.SheetName(from.Name, file), file} {
		if inner := ld.inner[name]; inner != nil {
			return inner.Text, nil
		}
	}
	source, err := ld.stack.Library(core.SheetPrefix+file, from.Source)
	if err != nil {
		return "", err
	}
	source.Name = core.SheetName(from.Name, file)
	if spec := ld.rt.spec; !spec.HasSheet(source.Name) {
		spec.Sheets = append(spec.Sheets, source)
	}
	return source.Text, nil
}

// assembleSheet adds the cards of a `cards_from`.
func (ld *loading) assembleSheet(d *declaration) {
	spec := ld.rt.spec
	for _, field := range d.sheet.Fields {
		ld.rt.cards.addField(d, field)
		spec.Columns = append(spec.Columns, core.Column{File: d.sheet.file, Heading: d.sheet.Headings[field], Field: field})
	}
	if heading := d.sheet.CopiesHeading; heading != "" {
		spec.Columns = append(spec.Columns, core.Column{File: d.sheet.file, Heading: heading, Counts: true})
	}
	for _, row := range d.sheet.Cards {
		card := ld.newCard(d, maps.Clone(row.Fields))
		card.Face, card.Spellings = row.Face, append(card.Spellings, row.Spellings...)
		ld.addCopies(d, card, row.Copies)
		if d.problem != "" {
			d.problem = fmt.Sprintf("%s (at %s in %s)", d.problem, row.Face, d.sheet.file)
			return
		}
	}
}

// isColumn reports whether some sheet has a column for a field.
func (ld *loading) isColumn(field string) bool {
	return slices.ContainsFunc(ld.sheets, func(s *loadedSheet) bool { return slices.Contains(s.Fields, field) })
}

// adviseOnSheets passes on what looks like a slip in a sheet.
func (w *warnings) adviseOnSheets() {
	for _, s := range w.ld.sheets {
		for _, message := range s.Doubts {
			doubt := s.fault(message)
			doubt.Advice = true
			w.add(doubt)
		}
	}
}
