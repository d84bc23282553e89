package core

import "strings"

// ActionID is an index into [Spec.Actions].
type ActionID int

// The actions and events that every game has.
const (
	Answer ActionID = iota // answers the pending question
	Wait                   // declines to move out of turn
	OnSetup
	OnRoundStart
	OnTurnStart
	OnTurnEnd
	OnRoundEnd
	OnScore
	OnStandings
	OnGameEnd
	OnDrawing
	OnDrawn
	OnSettle
	OnRefused
	OnAmend
	OnValidate
	OnAdopt
	OnRetire
	// FirstDeclared is the id of the first action or event of a script.
	FirstDeclared
)

// Action is a verb that seats can use, or an event that rules can react to.
type Action struct {
	Decl
	Verb   string   // the word to type; two actions may share one
	Also   []string // other words that people say for it
	Params []Param
	Tells  string // how it is told: "{seat} plays {card}."
	Talk   bool   // table talk: it needs no turn, and is never listed as a move
	Event  bool   // the engine or a rule raises it; no seat can type it
	Judged bool   // it is an event that a check may refuse
}

// IsMove reports whether the action is a move of the game: neither an event nor talk.
func (a *Action) IsMove() bool { return !a.Event && !a.Talk }

// Builtins gives the actions and events that a Spec starts with.
func Builtins() []Action {
	event := func(name string, fields ...string) Action {
		a := Action{Decl: Decl{Name: name}, Verb: name, Event: true}
		for _, field := range fields {
			a.Params = append(a.Params, Param{Name: field})
		}
		return a
	}
	judged := func(a Action) Action {
		a.Judged = true
		return a
	}
	return []Action{
		Answer:       event("answer", "answer"),
		Wait:         event("wait"),
		OnSetup:      event("setup"),
		OnRoundStart: event("round_start"),
		OnTurnStart:  event("turn_start"),
		OnTurnEnd:    event("turn_end"),
		OnRoundEnd:   event("round_end", "winner"),
		OnScore:      event("score", "winner"),
		OnStandings:  event("standings", "winner"),
		OnGameEnd:    event("game_end"),
		OnDrawing:    event("drawing"),
		OnDrawn:      event("drawn", "card"),
		OnSettle:     event("settle"),
		OnRefused:    event("refused", "verb"),
		OnAmend:      judged(event("amend", "by", "kind", "target", "text")),
		OnValidate:   judged(event("validate")),
		OnAdopt:      judged(event("adopt")),
		OnRetire:     event("retire"),
	}
}

// ParamKind is the type of an argument or of an answer.
type ParamKind uint8

// The types of argument.
const (
	OneCard ParamKind = iota
	SomeCards
	OnePile
	OneSeat
	OneNumber
	OneWord
	FreeText
	RuleChange // a line that amends the rules; Words are the ones that bots pick from
)

func (k ParamKind) takesCards() bool { return k == OneCard || k == SomeCards }

// Param is one argument of an action, or the answer to a question.
type Param struct {
	Name     string
	Kind     ParamKind
	From     []int                // indexes into Spec.Piles: where cards come from, or the piles to pick from
	Where    func(*CardDecl) bool // only these cards, if set
	FaceUp   bool                 // only the cards whose faces everyone can see
	Same     string               // a field that a set of cards must agree on
	Min, Max int                  // a number's range, or the size of a set
	Others   bool                 // any seat but one's own
	Open     bool                 // everyone sees its cards as the move is made, wherever they go
	Own      bool                 // of the seats' piles, only one's own
	Words    []string
	Text     string // the script's own words for the type
	Empty    string // and its words for a player, if nothing is on offer

	// Depends works out what an action's argument may be, and tells [Call.Offer].
	// Offer holds such a result. A question has it from the start.
	Depends  Hook
	Offer    *Offer
	Proposed bool // a set of cards must be one of the offer's
}

// Move is an action or an event with its arguments.
type Move struct {
	Action ActionID
	Seat   int
	Args   [MaxArgs]Value
}

// Usage gives the shape of the action as it is typed: "play CARD PILE".
func (a *Action) Usage() string {
	words := []string{a.Verb}
	for _, p := range a.Params {
		words = append(words, strings.ToUpper(p.Name))
	}
	return strings.Join(words, " ")
}
