package scripting

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
	"houserules/scripting/internal/wording"
)

// declarationKeys lists the named declarations, with the keys that each takes.
var declarationKeys = map[string][]string{
	"rule":    {"text", "on", "when", "check", "waives", "last_resort", "effect", "after", "conceals", "secret", "expires", "cards", "become", "gives_way"},
	"setting": {"text", "default", "min", "max", "choices", "gives_way"},
	"var":     {"text", "default", "per", "reset", "seen", "label", "gives_way"},
	"pile":    {"text", "per", "seen", "role", "group", "label", "empty", "spread", "fields", "slots", "columns"},
	"phase":   {"text", "allows", "who"},
	"action":  {"text", "takes", "tells", "talk", "verb", "also"},
	"event":   {"text", "fields"},
	"status":  {"text", "show"},
	"figure":  {"text", "value"},
	"bot":     {"text", "choose", "talk", "knows_best"},
	"phrase": {
		"is", "says", "example", "text", "on", "when", "seat", "setup", "after", "for_next", "uses_for_next", "waives_for_next", "waives", "each", "never_declined",
		"means", "script", "uses", "uses_for_bans", "needs", "lacks", "where", "with",
	},
}

// declaration is one call such as `rule "name" { ... }`, before it is assembled.
type declaration struct {
	*keys
	kind, name string
	owner      *unit // the file that declared it
	origin     *unit // the file that last replaced it, or owner
	site       site
	changedBy  *declaration // the replace or remove that last changed it
	removed    bool
	off        bool // it starts switched off
	hasTwin    bool // see markTwins
	index      int  // in its list in the Spec

	sheet *loadedSheet // what a cards_from has read
}

// site is where a declaration is written.
type site struct {
	unit    *unit
	line    int
	keyword string
}

// fileName gives what the declaration's id starts with.
func (d *declaration) fileName() string {
	if d.hasTwin {
		return d.owner.Key()
	}
	return d.owner.Name
}

func (d *declaration) id() string { return d.fileName() + "." + d.name }

// isCalled reports whether name is the declaration's short name or a full one.
func (d *declaration) isCalled(name string) bool {
	file, ok := strings.CutSuffix(name, d.name)
	if !ok || file == "" {
		return ok
	}
	file, ok = strings.CutSuffix(file, ".")
	return ok && (file == d.owner.Name || file == d.owner.Key())
}

// tokens gives the tokens of the whole call.
func (s site) tokens() []tokens.Token {
	all := s.unit.Tokens
	firstOnLine := sort.Search(len(all), func(i int) bool { return all[i].Line >= s.line })
	for i := firstOnLine; i < len(all) && all[i].Line == s.line; i++ {
		if all[i].Is(s.keyword) {
			return all[i : tokens.CallEnd(all, i)+1]
		}
	}
	return nil
}

// decl gives what the engine knows of every declaration.
func (d *declaration) decl() core.Decl {
	decl := core.Decl{
		File: d.fileName(), Name: d.name, Text: d.text("text"),
		At: d.site.unit.place(d.site.line), Origin: d.origin.Key(), Yields: d.owner.Yields,
		GivesWay: d.givesWay(),
	}
	if span := d.site.tokens(); span != nil {
		decl.Source = d.site.unit.Text[span[0].Start:span[len(span)-1].End]
	}
	return decl
}

// givesWay reports whether a user's declaration of the same short name comes first.
func (d *declaration) givesWay() bool { return d.flag("gives_way") }

// err gives what is wrong with the declaration, at the line of the key at fault.
func (d *declaration) err() error {
	if d.problem == "" {
		return nil
	}
	line, span := d.site.line, d.site.tokens()
	for i := range span {
		if span[i].Is(d.badKey) && i+1 < len(span) && span[i+1].Is("=") {
			line = span[i].Line
			break
		}
	}
	fault := d.site.unit.fault(line, "%s", d.problem)
	fault.File = d.origin.Key()
	if d.name != "" {
		fault.Rule = d.id()
	}
	return fault
}

// declarers gives the functions that only a file's top level may call.
func (ld *loading) declarers() map[string]lua.LGFunction {
	declarers := map[string]lua.LGFunction{
		"game":      ld.heading(core.GameFile),
		"variant":   ld.heading(core.VariantFile),
		"houserule": ld.heading(core.HouseFile),
		"library":   ld.heading(core.LibraryFile),
		"use":       ld.use,
		"file":      ld.file,
		"offer":     ld.offer,
		"cards":     ld.unnamed("cards", &ld.decls),
		"look":      ld.unnamed("look", &ld.decls),
		"set":       ld.unnamed("set", &ld.edits),
		"replace":   ld.named("replace", &ld.edits),
		"remove":    ld.nameOnly("remove"),
		"off":       ld.nameOnly("off"),
		"on":        ld.nameOnly("on"),
	}
	for kind := range declarationKeys {
		declarers[kind] = ld.named(kind, &ld.decls)
	}
	declarers["cards_from"] = ld.cardsFrom
	declarers["phrase"] = ld.named("phrase", &ld.phraseDecls)
	for name, declare := range declarers {
		declarers[name] = func(ls *lua.LState) int {
			ld.startDeclaration(ls, name)
			return declare(ls)
		}
	}
	return declarers
}

// startDeclaration stops a script that declares inside a rule, or declares too much.
func (ld *loading) startDeclaration(ls *lua.LState, keyword string) {
	if len(ld.running) == 0 {
		sandbox.Fail(ls, "%s belongs at the top level of a file, not inside a rule. To change the rules in play, use g:amend", keyword)
	}
	ld.declared++
	if ld.declared > maxDeclarations {
		sandbox.Fail(ls, "too many declarations: the limit is %d", maxDeclarations)
	}
}

func (ld *loading) declare(ls *lua.LState, kind, name string) *declaration {
	chunk, line := sandbox.Where(ls)
	u := ld.current()
	return &declaration{keys: &keys{}, kind: kind, name: name, owner: u, origin: u, site: site{ld.unit(chunk), line, kind}}
}

const maxName = 60

// isName reports whether s is letters, digits, - and _, and does not start with -.
func isName(s string) bool {
	for i, r := range s {
		mayStart := unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_'
		mayFollow := i > 0 && (r == '-' || unicode.IsMark(r))
		if !mayStart && !mayFollow {
			return false
		}
	}
	return s != "" && utf8.RuneCountInString(s) <= maxName
}

func nameArgument(ls *lua.LState, keyword string) string {
	name, ok := ls.Get(1).(lua.LString)
	if !ok {
		sandbox.Fail(ls, `%s needs a name in quotes first: %s "my-name"`, keyword, keyword)
	}
	return string(name)
}

func tableArgument(ls *lua.LState, keyword string) *lua.LTable {
	table, ok := ls.Get(1).(*lua.LTable)
	if !ok {
		sandbox.Fail(ls, "%s needs braces here: { ... }", keyword)
	}
	return table
}

// named makes a declarer that is called twice: with a name, then with a table.
func (ld *loading) named(kind string, into *[]*declaration) lua.LGFunction {
	return func(ls *lua.LState) int {
		d := ld.declare(ls, kind, nameArgument(ls, kind))
		if kind != "replace" && !isName(d.name) {
			sandbox.Fail(ls, "%s cannot be a name: use up to %d letters, digits, - and _, with no spaces", describe(lua.LString(d.name)), maxName)
		}
		// This fault stands unless the second call comes.
		d.fail("", `%s "%s" needs braces after its name: { ... }`, kind, d.name)
		*into = append(*into, d)
		ls.Push(ls.NewFunction(func(ls *lua.LState) int {
			ld.startDeclaration(ls, kind)
			d.keys = readKeys(article(kind), tableArgument(ls, kind))
			return 0
		}))
		ld.declared-- // the two calls are one declaration
		return 1
	}
}

func article(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an " + noun
	}
	return "a " + noun
}

// unnamed makes a declarer that takes only a table, such as `cards { ... }`.
func (ld *loading) unnamed(kind string, into *[]*declaration) lua.LGFunction {
	return func(ls *lua.LState) int {
		d := ld.declare(ls, kind, "")
		d.keys = readKeys(kind, tableArgument(ls, kind))
		*into = append(*into, d)
		return 0
	}
}

// nameOnly makes a declarer that takes only a name, such as `off "name"`.
func (ld *loading) nameOnly(kind string) lua.LGFunction {
	return func(ls *lua.LState) int {
		ld.edits = append(ld.edits, ld.declare(ls, kind, nameArgument(ls, kind)))
		return 0
	}
}

func (ld *loading) use(ls *lua.LState) int {
	ls.Push(ld.bring(ls, nameArgument(ls, "use")).exports)
	return 1
}

// file takes the text of another file, for `use` or `cards_from` to find. An export is made of these.
func (ld *loading) file(ls *lua.LState) int {
	name, holder := text.Line(nameArgument(ls, "file")), ld.current()
	_, line := sandbox.Where(ls)
	ls.Push(ls.NewFunction(func(ls *lua.LState) int {
		ld.startDeclaration(ls, "file")
		source := core.Source{Text: nameArgument(ls, "file")}
		source.Name, source.Yields = strings.CutPrefix(name, core.ShippedPrefix)
		ld.inner[name] = &unit{File: core.File{Source: source, Inside: holder.Key()}, shownAs: holder.shownAs, linesAbove: holder.linesAbove + line}
		return 0
	}))
	return 1
}

// offer adds items to a list that any file can read with `offered`.
func (ld *loading) offer(ls *lua.LState) int {
	topic := nameArgument(ls, "offer")
	ls.Push(ls.NewFunction(func(ls *lua.LState) int {
		ld.startDeclaration(ls, "offer")
		if ld.offers[topic] == nil {
			ld.offers[topic] = ls.NewTable()
			ld.toFreeze = append(ld.toFreeze, ld.offers[topic])
		}
		for _, item := range listOrOne(tableArgument(ls, "offer")) {
			ld.rt.vm.Charge(ls, 1, 16)
			ld.offers[topic].Append(item)
		}
		return 0
	}))
	return 1
}

func (ld *loading) offered(ls *lua.LState) int {
	var items []lua.LValue
	if list := ld.offers[nameArgument(ls, "offered")]; list != nil {
		items = listOrOne(list)
	}
	ls.Push(ld.rt.list(ls, len(items), func(i int) lua.LValue { return items[i] }))
	return 1
}

// ofKind gives the declarations of some kinds that have not been removed.
func (ld *loading) ofKind(kinds ...string) (decls []*declaration) {
	for _, d := range ld.decls {
		if slices.Contains(kinds, d.kind) && !d.removed {
			decls = append(decls, d)
		}
	}
	return decls
}

// find gives the declaration that from refers to as ref. If there is none, that
// is a fault at key, unless ref ends in "?".
//
// A short name means the asking file's own declaration, or else the game's, or
// else the only one. So adding a house rule never changes what a name means.
func (ld *loading) find(from *declaration, key, ref string, kinds ...string) *declaration {
	name, optional := strings.CutSuffix(ref, "?")
	short := name[strings.LastIndex(name, ".")+1:]
	var found []*declaration
	for _, d := range ld.declsByName[short] {
		if slices.Contains(kinds, d.kind) && d.isCalled(name) {
			found = append(found, d)
		}
	}
	found = prefer(found, func(d *declaration) bool { return d.kind == kinds[0] })
	found = prefer(found, func(d *declaration) bool { return d.owner == from.origin })
	found = prefer(found, func(d *declaration) bool { return !d.hasTwin || d.owner.Yields == from.origin.WantsShipped() })
	found = prefer(found, func(d *declaration) bool { return d.givesWay() == isShipped(from.origin) })
	found = prefer(found, func(d *declaration) bool { return d.owner.Kind != core.HouseFile })
	switch {
	case len(found) == 1:
		return found[0]
	case len(found) > 1:
		from.fail(key, "%q could be %s or %s: write the one you mean", name, found[0].id(), found[1].id())
	case !optional:
		advice := wording.Hint(short, ld.namesOf(kinds))
		if short != name && slices.Contains(ld.namesOf(kinds), short) {
			advice = " Did you mean " + tokens.Quote(short) + "?" // only the file's name is wrong
		}
		from.fail(key, "there is no %s %q.%s", kinds[0], name, advice)
	}
	return nil
}

// namesOf lists the names that a message may suggest, which a secret rule's is not.
func (ld *loading) namesOf(kinds []string) (names []string) {
	for _, d := range ld.decls {
		if slices.Contains(kinds, d.kind) && (d.kind != "rule" || !d.flag("secret")) {
			names = append(names, d.name)
		}
	}
	return names
}

// prefer keeps the items that pass, unless none does.
func prefer[T any](items []T, pass func(T) bool) []T {
	if len(items) < 2 || !slices.ContainsFunc(items, pass) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !pass(item) })
}
