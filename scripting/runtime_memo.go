package scripting

// A memo keeps no more and no longer texts than these, since a script can make any number.
const (
	maxMemoTexts = 1000
	maxMemoText  = 100
)

// memo remembers an answer for each of the few texts that scripts use again and again.
// It is a map, with a quicker place for the texts that were asked about last.
type memo[T any] struct {
	recent [64]*memoEntry[T]
	all    map[string]*memoEntry[T]
}

type memoEntry[T any] struct {
	text   string
	answer T
}

// get gives the answer for a text, and works it out if it is not known.
func (m *memo[T]) get(text string, workOut func(string) T) T {
	recent := &m.recent[fingerprint(text)]
	if *recent == nil || (*recent).text != text {
		*recent = m.find(text, workOut)
	}
	return (*recent).answer
}

func (m *memo[T]) find(text string, workOut func(string) T) *memoEntry[T] {
	entry := m.all[text]
	if entry == nil {
		entry = &memoEntry[T]{text, workOut(text)}
		if m.all == nil || len(m.all) == maxMemoTexts {
			m.all = map[string]*memoEntry[T]{}
		}
		if len(text) <= maxMemoText {
			m.all[text] = entry
		}
	}
	return entry
}

// fingerprint is a hash from 0 to 63 that takes the same short time for any text, and tells most names apart.
func fingerprint(s string) uint32 {
	n := len(s)
	if n == 0 {
		return 0
	}
	const stir = 0x9e3779b1 // the golden ratio
	return (uint32(n) | uint32(s[0])<<8 | uint32(s[n/2])<<16 | uint32(s[n-1])<<24) * stir >> 26
}
