package scripting

import (
	"errors"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sentence"
)

// The phrases of a shipped file lie in a file of their own, whose name has this
// ending. That file joins no stack, so it costs a game nothing until somebody says
// a rule, and a game from an old save gets today's words.
const (
	phrasesEnding  = "-phrases"
	generalPhrases = "any-game" + phrasesEnding
)

var _ core.PlainWords = (*Lua)(nil)

// placedPhrase is a phrase, with a fault that says where it is written.
type placedPhrase struct {
	sentence.Phrase
	place core.Fault
}

// Vocabulary gives what can be said of some rules in plain words.
func (l *Lua) Vocabulary(r *core.Rules, library core.Library) (core.Vocabulary, []*core.Fault) {
	var placed []placedPhrase
	var faults []*core.Fault
	addFile := func(name string) {
		phrases, err := l.phrasesIn(name, library)
		if fault, ok := errors.AsType[*core.Fault](err); ok {
			faults = append(faults, fault)
		}
		placed = append(placed, phrases...)
	}
	addFile(generalPhrases)
	for i := range placed {
		placed[i].General = true
	}
	rt, _ := r.Spec.Interpreter.(*runtime)
	for _, file := range usedFilesFirst(r.Spec) {
		if isShippedOrCopied(file, library) {
			addFile(file.Name + phrasesEnding)
		}
		if rt != nil {
			placed = append(placed, rt.ld.phrasesOf(file.Key())...)
		}
	}

	placed = slices.DeleteFunc(placed, func(p placedPhrase) bool { return l.addsMisfit(p.Means, r.Spec, library) })
	phrases := make([]sentence.Phrase, len(placed))
	for i, p := range placed {
		phrases[i] = p.Phrase
	}
	vocabulary, problems := sentence.New(r, phrases)
	for _, problem := range problems {
		fault := placed[problem.Index].place
		fault.Message = text.Line(problem.Error())
		faults = append(faults, &fault)
	}
	return vocabulary, faults
}

// addsMisfit reports whether a change adds a house rule that is for other games.
func (l *Lua) addsMisfit(change string, spec *core.Spec, library core.Library) bool {
	name, adds := strings.CutPrefix(change, "add ")
	if !adds {
		return false
	}
	source, err := library(name, core.Source{Name: core.TypedFile})
	if err != nil {
		return false // the change will say what is wrong
	}
	return !l.Describe(source).FitsWith(spec.HasFile)
}

// usedFilesFirst lists each file after those that it uses, so that it can add to their phrases.
func usedFilesFirst(spec *core.Spec) (files []core.File) {
	seen := map[string]bool{}
	var visit func(key string)
	visit = func(key string) {
		if file, ok := spec.File(key); ok && !seen[key] {
			seen[key] = true
			for _, used := range file.Uses {
				visit(used)
			}
			files = append(files, file)
		}
	}
	visit(basicsFile)
	for _, file := range spec.Files {
		visit(file.Key())
	}
	return files
}

// isShippedOrCopied takes a user's file for an edited copy only if its name is
// one of the first release's. Any other name may be theirs by chance.
func isShippedOrCopied(file core.File, library core.Library) bool {
	if file.WantsShipped() {
		return true
	}
	shipped, err := library(core.ShippedPrefix+file.Name, core.Source{Name: core.TypedFile, Shipped: true})
	return err == nil && shipped.Shipped && !shipped.Yields
}

// phrasesIn gives the phrases of a shipped file of phrases, if there is one.
func (l *Lua) phrasesIn(name string, library core.Library) ([]placedPhrase, error) {
	source, err := library(core.ShippedPrefix+name, core.Source{Name: core.TypedFile, Shipped: true})
	if err != nil {
		return nil, err
	}
	if known, ok := l.phrases.Load(source.Text); ok {
		return slices.Clone(known.([]placedPhrase)), nil
	}
	ld := newLoading(l, core.Stack{Library: library})
	if _, err := ld.load(source, nil); err != nil {
		return nil, err
	}
	for _, d := range ld.phraseDecls {
		if ld.assemblePhrase(d); d.err() != nil {
			return nil, d.err()
		}
	}
	l.phrases.Store(source.Text, ld.phrases)
	return slices.Clone(ld.phrases), nil
}

func (ld *loading) phrasesOf(key string) []placedPhrase {
	return slices.DeleteFunc(slices.Clone(ld.phrases), func(p placedPhrase) bool { return p.place.File != key })
}

func (ld *loading) assemblePhrase(d *declaration) {
	d.allow(declarationKeys["phrase"])
	phrase := sentence.Phrase{
		Name: d.name, Is: d.text("is"), Says: d.words("says"), Example: d.text("example"), Text: d.text("text"),
		On: d.words("on"), Waives: d.words("waives"), Uses: d.words("uses"), Needs: d.words("needs"), Lacks: d.words("lacks"),
		When: d.code("when"), Seat: d.code("seat"), Setup: d.code("setup"), After: d.code("after"), ForNext: d.code("for_next"),
		Script: d.code("script"), Means: d.text("means"), Each: d.flag("each"), NeverDeclined: d.flag("never_declined"),
		UsesForBans: d.words("uses_for_bans"), UsesForNext: d.words("uses_for_next"), WaivesForNext: d.words("waives_for_next"),
		IsShipped: isShipped(d.owner),
		Where:     d.constantLists("where"), With: d.constantLists("with"),
	}
	// An empty list differs from a key that is left out, which keeps an earlier phrase's.
	if d.has("waives") && phrase.Waives == nil {
		phrase.Waives = []string{}
	}
	if d.has("uses") && phrase.Uses == nil {
		phrase.Uses = []string{}
	}
	if phrase.Is != "" && !slices.Contains(sentence.Kinds, phrase.Is) {
		d.fail("is", "a phrase cannot be %q.%s It can be: %s", phrase.Is, text.DidYouMean(phrase.Is, sentence.Kinds), text.List(sentence.Kinds, "or"))
	}
	place := d.site.unit.fault(d.site.line, "")
	place.Rule = d.id()
	ld.phrases = append(ld.phrases, placedPhrase{phrase, *place})
}

// code reads a template of Lua, with its lines as they are.
func (k *keys) code(key string) string {
	s, ok := k.values[key].(lua.LString)
	if !ok && k.has(key) {
		k.wrong(key, `Lua in quotes, as in: `+key+` = "g:reverse()"`)
	}
	return string(s)
}

// constantLists reads a table that gives each name a constant, or a list of them.
func (k *keys) constantLists(key string) map[string][]core.Value {
	table, ok := k.values[key].(*lua.LTable)
	if !ok {
		if k.has(key) {
			k.wrong(key, `a table such as { suit = "hearts" }`)
		}
		return nil
	}
	inner, lists := readKeys(key, table), map[string][]core.Value{}
	for _, name := range inner.order {
		for _, item := range listOrOne(inner.values[name]) {
			lists[name] = append(lists[name], inner.constant(name, item))
		}
	}
	if inner.problem != "" {
		k.fail(key, "%s", inner.problem)
	}
	return lists
}
