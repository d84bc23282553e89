package core

// PlainWords is a [Language] that also reads rules in plain words.
type PlainWords interface {
	// Vocabulary gives what can be said of some rules. library finds the files of
	// phrases that go with theirs. A phrase that cannot be used is left out, and is
	// among the faults.
	Vocabulary(r *Rules, library Library) (Vocabulary, []*Fault)
}

// Vocabulary is all that can be said of one set of rules in plain words. It belongs
// to one goroutine.
type Vocabulary interface {
	// Read turns a sentence into a change of rules. If it has no one reading, the
	// error is an [*Unclear].
	Read(sentence string, at Occasion) (Sentence, error)
	// Next lists the words that may follow the start of a sentence, and reports
	// whether it is whole already.
	Next(start string) (words []string, isWhole bool)
	// Examples gives a few sentences that work.
	Examples() []string
}

// [Vocabulary.Next] lists these where any number, or any words in quotes, will do.
const (
	AnyNumber = "NUMBER"
	AnyWords  = `"WORDS"`
)

// Occasion is when a sentence is said.
type Occasion struct {
	Turn, Round int      // how many have begun
	Speaker     string   // the seat that "I" and "me" stand for, or ""
	Taken       []string // the names that a new rule must avoid
	HouseRules  []File   // those that could be added; their descriptions make offers
	NoOffers    bool     // the caller only asks whether it is a rule
}

// Sentence is a rule in plain words, as the change that it stands for. It is kept
// in a save, so that the save outlives the grammar.
type Sentence struct {
	ReadBack string   `json:"read_back"`
	Notes    []string `json:"notes,omitempty"` // defaults, and what it contradicts

	// Command is a line such as "set target 50". If it is "", there is a Script.
	Command string `json:"command,omitempty"`
	Name    string `json:"name,omitempty"` // of the rule that Script declares
	Script  string `json:"script,omitempty"`

	IsOneOff    bool `json:"one_off,omitempty"` // it is done once, at once
	JudgesMoves bool `json:"judges_moves,omitempty"`
}

// Unclear is a sentence that has no reading, or several. It is a [Mistake] too.
type Unclear struct {
	Message string
	Offers  []string // lines that would work, the likeliest first
	// Understood counts the words at its start that fit some rule. IsWhole says that
	// it is surely meant as a rule: it has several readings, or asks for the impossible.
	Understood int
	IsWhole    bool
}

// Error gives the message.
func (u *Unclear) Error() string { return u.Message }

// Unwrap gives it as a [Mistake].
func (u *Unclear) Unwrap() error { return Mistake(u.Message) }
