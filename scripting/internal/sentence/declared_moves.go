package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
)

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
		if on != nil && rule.Check != nil && v.rules.IsOn(i) && !rule.Secret && rule.File != core.TypedFile && !v.rules.Spec.SaysWhen(i) {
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

// addOwnVerbs lets the game's own verbs stand where the grammar has "play" and "draw".
func (v *Vocabulary) addOwnVerbs() {
	if draw := v.facts["draw"]; draw != "" && draw != "draw" {
		v.addWords("<game-draw>", literalWords(draw), anyWording, false)
	}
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
