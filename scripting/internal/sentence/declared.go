package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
	"houserules/scripting/internal/grammar"
)

// addWords lets some words, taken as they are, stand for a term.
func (v *Vocabulary) addWords(category, words string, meaning *term, plain bool) {
	if pattern := grammar.Literal(words); pattern != nil && meaning != nil {
		v.grammar.Add(category, &production{Pattern: pattern, Plain: plain, Build: func(slots) *term { return meaning }})
	}
}

// shortCode matches spellings such as "as" and "10s", which are words in a sentence.
var shortCode = regexp.MustCompile(`^[\pL\d ]{1,3}$|^\pL |^[\pL\d]+ \pL$`)

// startsWithCount matches a spelling such as "2 spade", which is also two spades.
var startsWithCount = regexp.MustCompile(`^\d+ `)

// addCards gives words to each face, and to each value that the cards' fields have.
func (v *Vocabulary) addCards() {
	d := v.deck
	for _, field := range d.fields {
		values := d.values(field)
		v.addWords("field", literalWords(field), leaf("field", field), len(values) > 1 && d.isOnFaces(field))
		for _, value := range values {
			words := wordsOf(value)
			switch {
			case value.Kind() == core.KindBool && value.Truth():
				v.addWords("card-word", field, d.value(field, value), true)
				continue
			case value.Kind() == core.KindNumber && !d.isOnFaces(field):
				v.addWords("described", "card worth "+words+" "+field, d.value(field, value), false)
			case !d.isFlag(words): // "wild" is all the wild cards, and not one kind of them
				v.addWords("card-word", words, d.value(field, value), len(values) <= maxListedValues)
			}
			meaning := leaf("value", literal(value))
			meaning.cards.whole = words
			v.addWords("field:"+field, words, meaning, true)
		}
	}
	v.addScale()
	spellings, faces := v.rules.Spellings()
	for i, spelling := range spellings {
		isFace := spelling == faces[i]
		if !d.isFlag(spelling) && (isFace || !shortCode.MatchString(spelling) && !startsWithCount.MatchString(spelling)) {
			v.addWords("face", spelling, d.face(faces[i]), isFace)
			v.addWords("card-word", spelling, d.face(faces[i]), false)
		}
	}
	v.addPartialNames()
	for _, ink := range d.inks() {
		v.addWords("card-word", ink.cards.adjectives, ink, true)
	}
}

// maxListedValues is how many values of one field the builder lists after "a".
const maxListedValues = 30

func (d *deck) isFlag(words string) bool {
	values := d.values(words)
	return len(values) > 0 && values[0].Kind() == core.KindBool
}

// inks gives a group for each color of ink that no field has as a value.
func (d *deck) inks() (groups []*term) {
	var seen []string
	for _, card := range d.cards {
		isValue := func(field string) bool { return slices.Contains(d.values(field), core.Word(card.Ink)) }
		if card.Ink == "" || slices.Contains(seen, card.Ink) || slices.ContainsFunc(d.fields, isValue) {
			continue
		}
		seen = append(seen, card.Ink)
		faces := d.where(func(c *core.CardDecl) bool { return c.Ink == card.Ink })
		for _, field := range d.fields {
			var values []core.Value
			for _, member := range d.members(faces) {
				if !slices.Contains(values, member.Fields[field]) {
					values = append(values, member.Fields[field])
				}
			}
			if group := d.group(card.Ink, map[string][]core.Value{field: values}); group != nil && group.cards.faces.Cmp(faces) == 0 {
				groups = append(groups, group)
				break
			}
		}
	}
	return groups
}

// addPartialNames lets a spelling such as "red +2" be said without its first word.
func (v *Vocabulary) addPartialNames() {
	spellings, faces := v.rules.Spellings()
	byRest, order := map[string]*term{}, []string(nil)
	for i, spelling := range spellings {
		if _, rest, ok := strings.Cut(spelling, " "); ok && strings.HasPrefix(rest, "+") {
			if byRest[rest] == nil {
				byRest[rest], order = v.deck.face(faces[i]), append(order, rest)
			} else {
				byRest[rest] = v.deck.combine(opCardsOr, []*term{byRest[rest], v.deck.face(faces[i])})
			}
		}
	}
	for _, rest := range order {
		v.addWords("card-word", rest, v.deck.simplest(byRest[rest]), false)
	}
}

// simplest gives one field's value in place of a list of faces, if one has just those.
func (d *deck) simplest(cards *term) *term {
	for _, field := range d.fields {
		for _, value := range d.values(field) {
			if same := d.value(field, value); same != nil && same.key == cards.key {
				return same
			}
		}
	}
	return cards
}

// addScale gives the marks that a card can be above or below. The builder leaves
// the two ends out, since nothing is beyond them.
func (v *Vocabulary) addScale() {
	d := v.deck
	places := slices.Clone(d.values(d.scale))
	slices.SortFunc(places, func(a, b core.Value) int { return a.Int() - b.Int() })
	if d.isOnFaces(d.scale) {
		number, _ := grammar.Compile("{number}") // it is well formed
		v.grammar.Add("mark", &production{Pattern: number, Build: func(filled slots) *term { return filled[0] }})
	}
	for _, place := range places[min(1, len(places)):max(min(1, len(places)), len(places)-1)] {
		if d.isOnFaces(d.scale) {
			v.addWords("mark", wordsOf(place), leaf("number", wordsOf(place)), true)
		} else if cards := d.simplestNamed(d.value(d.scale, place)); cards != nil {
			v.addWords("mark", cards.cards.noun+cards.cards.adjectives, cards, true)
		}
	}
}

// simplestNamed gives the same cards by a field that has words, or nil.
func (d *deck) simplestNamed(cards *term) *term {
	for _, field := range d.fields {
		if value := d.members(cards.cards.faces)[0].Fields[field]; value.Kind() == core.KindWord {
			if same := d.value(field, value); same.key == cards.key {
				return same
			}
		}
	}
	return nil
}

// addTable gives words to the seats, piles, settings and switches.
func (v *Vocabulary) addTable() {
	for _, name := range v.rules.Options.Seats {
		v.addWords("name", name, leaf(opName, name), true)
	}
	for _, param := range v.playParams() {
		for _, i := range param.From {
			if pile := v.rules.Spec.Piles[i]; param.Kind == core.OnePile && !pile.PerSeat {
				v.addWords("pile", pile.Name, leaf("pile", pile.Name), true)
			}
		}
	}
	for i, setting := range v.rules.Spec.Settings {
		v.addSetting(setting, v.rules.Setting(i))
	}
	for i, rule := range v.rules.Spec.Rules {
		name, isOn := literalWords(rule.Name), v.rules.IsOn(i)
		off, on := "off "+v.ruleName(rule), "on "+v.ruleName(rule)
		if rule.Secret || rule.File == core.TypedFile {
			continue
		}
		v.addChange("turn_off/switch_off/disable/remove/drop/scrap/get_rid_of/ditch/forget/cancel [the] "+name+" [rule]", off)
		v.addChange("turn/switch [the] "+name+" [rule] off", off)
		v.addChange("[the] "+name+" [rule] <be> [turned/switched] off/disabled/gone/removed", off)
		v.addChange("turn_on/switch_on/enable/bring_back [the] "+name+" [rule]", on)
		if isOn && rule.Check != nil && len(rule.On) == 1 && v.play != nil && strings.Contains(rule.Source, `:can("`+v.play.Name+`")`) {
			if action := &v.rules.Spec.Actions[rule.On[0]]; action.Name == v.facts["draw"] {
				v.addChange("[you/<everyone>/players] <may> draw/pick_up/"+literalWords(action.Verb)+" [a card] <even-if-able>", off)
			}
		}
		// "No skips" is about the cards, even if a rule is called "skip".
		if isOn && strings.Contains(rule.Name, "-") {
			v.addChange("no/without/play_without [more] [the] "+name+" [rule]", off)
		}
	}
}

func (v *Vocabulary) playParams() []core.Param {
	if v.play == nil {
		return nil
	}
	return v.play.Params
}

// ruleName gives a rule's short name, unless another has it too.
func (v *Vocabulary) ruleName(rule core.Rule) string {
	if slices.ContainsFunc(v.rules.Spec.Rules, func(other core.Rule) bool { return other.Name == rule.Name && other.File != rule.File }) {
		return rule.ID()
	}
	return rule.Name
}

var patternSigns = strings.NewReplacer("_", " ", "-", " ", "/", " ", "[", " ", "]", " ", "{", " ", "}", " ", "<", " ")

// literalWords gives a declared name as part of a pattern.
func literalWords(name string) string { return patternSigns.Replace(name) }

func (v *Vocabulary) addSetting(s core.Setting, value core.Value) {
	name, set := literalWords(s.Name), "set "+s.Name+" "
	is := "[set/change/make] [the] " + name + " [is/=/to/should_be/becomes/of] [now] "
	switch value.Kind() {
	case core.KindNumber:
		v.addChange(is+"{number}", set)
	case core.KindBool:
		v.addChange(is+"on/true", set+"true")
		v.addChange(is+"off/false", set+"false")
		v.addChange("turn/switch on [the] "+name, set+"true")
		v.addChange("no/without/play_without/turn_off/switch_off [the] "+name, set+"false")
	default:
		for _, choice := range s.Choices {
			v.addChange(is+literalWords(choice), set+choice)
		}
	}
}

// addChange lets a pattern stand for a line that changes the rules. A number in
// the pattern goes at the end of the line.
func (v *Vocabulary) addChange(text, line string) {
	p, err := grammar.Compile(text)
	if err != nil {
		return // a name with no letters in it
	}
	v.grammar.Add("change", &production{Pattern: p, Build: func(filled slots) *term {
		if filled[0] != nil {
			return leaf(opChange, line+filled[0].text)
		}
		return leaf(opChange, line)
	}})
}

// declaredPhrases gives a phrase for each of the game's moves and events. Each is
// named after it, as in "pass-move", so that the game can add to it.
func (v *Vocabulary) declaredPhrases() (phrases []Phrase) {
	spec := v.rules.Spec
	for i := range spec.Actions[core.FirstDeclared:] {
		switch action := &spec.Actions[int(core.FirstDeclared)+i]; {
		case action.Event:
			name := literalWords(action.Name)
			phrases = append(phrases, Phrase{Name: action.Name + "-event", Is: isEvent, Says: []string{"have a " + name, "get/make/complete a " + name}, On: []string{action.Name}, General: true})
		case action == v.play:
			phrases = append(phrases, v.playPhrase())
		case action.IsMove() && (v.play == nil || action.Verb != v.play.Verb):
			phrases = append(phrases, v.movePhrase(action))
		}
	}
	return append(phrases, v.ignoringPhrases()...)
}

// ignoring starts the name of the phrase for being let off one of the game's checks.
const ignoring = "ignoring "

func (v *Vocabulary) ignoringPhrases() (phrases []Phrase) {
	spec := v.rules.Spec
	for i, rule := range spec.Rules {
		var on []string
		for _, id := range rule.On {
			if spec.Actions[id].IsMove() {
				on = append(on, spec.Actions[id].Name)
			}
		}
		if on != nil && rule.Check != nil && v.rules.IsOn(i) && !rule.Secret && rule.File != core.TypedFile && rule.Name != core.TurnRule {
			name := v.ruleName(rule)
			phrases = append(phrases, Phrase{Name: ignoring + name, Is: isPermission, Says: []string{literalWords(name)}, On: on, Waives: []string{name}, General: true})
		}
	}
	return phrases
}

var toldVerb = regexp.MustCompile(`^\{seat\} (\pL+)s \{`)

// verbsFor gives a move's verb, and other words for it that are no other move's.
func (v *Vocabulary) verbsFor(action *core.Action, synonyms []string) string {
	verbs := []string{strings.ReplaceAll(literalWords(action.Verb), " ", "_")}
	if told := toldVerb.FindStringSubmatch(action.Tells); told != nil {
		synonyms = append([]string{told[1]}, synonyms...)
	}
	for _, verb := range synonyms {
		isTaken := func(a core.Action) bool { return !a.Event && english.Stem(a.Verb) == english.Stem(verb) }
		if !slices.ContainsFunc(v.rules.Spec.Actions, isTaken) {
			verbs = append(verbs, verb)
		}
	}
	return strings.Join(verbs, "/")
}

// synonyms are other English words for the verbs that games often have.
var synonyms = map[string][]string{"discard": {"throw_away", "throw_out", "dump", "ditch"}, "take": {"grab", "pick_up"}, "buy": {"purchase"}}

// playVerbs are the English for playing a card, whatever a game calls that.
var playVerbs = []string{"play", "lay", "put", "place", "use", "drop", "throw"}

func (v *Vocabulary) playPhrase() Phrase {
	verb := v.verbsFor(v.play, playVerbs)
	first, _, _ := strings.Cut(verb, "/")
	return Phrase{
		Name: "play", Is: isAct, On: []string{v.play.Name}, When: "{cards} and {how}", General: true,
		Says: []string{verb + " [down] {cards} [down] [{how}]", first + "/play [{how}]"},
	}
}

// addSynonymsForPlay lets the game's own verb stand wherever the grammar has "play".
func (v *Vocabulary) addSynonymsForPlay() {
	if v.play != nil && !slices.Contains(playVerbs, v.play.Verb) {
		v.addWords("<play>", literalWords(v.play.Verb), anyWording, false)
		v.addWords("<played>", literalWords(v.play.Verb), anyWording, false)
	}
}

func (v *Vocabulary) movePhrase(action *core.Action) Phrase {
	verb := v.verbsFor(action, synonyms[action.Verb])
	p := Phrase{Name: action.Name + "-move", Is: isAct, On: []string{action.Name}, General: true}
	says, tests := verb, []string{"true"}
	for _, param := range action.Params {
		argument := "move" + index(param.Name)
		switch field := v.fieldWith(param.Words); {
		case takesCards(param) && !strings.Contains(says, "{cards}"):
			says, tests = says+" [{cards}]"+v.fromPile(param), append(tests, "{cards}")
		case param.Kind == core.OneSeat && !strings.Contains(says, "{who}"):
			says, tests = says+" [[to/from/with] {who}]", append(tests, "{who:"+argument+" == }")
		case param.Kind == core.OneWord && field != "" && !strings.Contains(says, "{"+field+"}"):
			says, tests = says+" [for [a] {"+field+"}]", append(tests, "{"+field+":"+argument+" == }")
		case param.Kind == core.OneNumber && !strings.Contains(says, "{amount}"):
			says, tests = says+" [{amount}]", append(tests, "{amount:"+argument+" }")
		}
	}
	p.Says, p.When = []string{says}, strings.Join(tests, " and ")
	if len(action.Params) == 0 {
		p.Says = append(p.Says, verb+" a_card/cards/your_turn/the_turn", "call/choose_to/decide_to "+verb)
	}
	if action.Name == v.facts["draw"] {
		p.Says = append(p.Says, "draw/pick_up [a_card/cards/1] [from the <stock>]", "take a card", "have/need to draw/pick_up/"+verb+" [a card]")
	}
	return p
}

// fromPile gives the optional words for where an argument's cards come from.
func (v *Vocabulary) fromPile(param core.Param) string {
	if len(param.From) != 1 {
		return ""
	}
	return " [from/off the/your " + literalWords(v.rules.Spec.Piles[param.From[0]].Name) + "]"
}

// fieldWith gives the card field that has all of some words as values, or "".
func (v *Vocabulary) fieldWith(words []string) string {
	for _, field := range v.deck.fields {
		values := v.deck.values(field)
		if words != nil && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(values, core.Word(word)) }) {
			return field
		}
	}
	return ""
}
