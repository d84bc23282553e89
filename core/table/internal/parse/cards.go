package parse

import (
	"slices"
	"strings"
	"unicode"

	"houserules/core"
	"houserules/core/text"
	"houserules/core/text/spelling"
)

// DeckFaces gives the face of each card in the deck.
func DeckFaces(r *core.Rules) []string {
	faces := make([]string, len(r.Cards))
	for i, card := range r.Cards {
		faces[i] = card.Face
	}
	return faces
}

// cardSpellings lists the ways to type the deck's cards, and the face that each
// stands for. A strict reading takes only the face and the first short form.
func cardSpellings(r *core.Rules, loose bool) (spellings, faces []string) {
	if loose {
		return r.Spellings()
	}
	n := len(r.Cards)
	spellings, faces = make([]string, 2*n), make([]string, 2*n)
	for i, card := range r.Cards {
		spellings[i], faces[i] = card.Face, card.Face
		spellings[n+i], faces[n+i] = card.Short, card.Face
	}
	return spellings, faces
}

// face reads a card of the deck, by any of its spellings.
func (w *words) face(r *core.Rules) (string, bool) {
	spellings, faces := cardSpellings(r, w.loose)
	if i, ok := w.match(spellings); ok {
		return faces[i], true
	}
	return "", false
}

// partOfFace reads the rest of the line, or if more may follow its next word, as a part of a card's name, such as "king"
// or "+2". It gives the faces among held that have it, and reads nothing if none has.
func (w *words) partOfFace(r *core.Rules, held []core.Card, moreMayFollow bool) (typed string, fitting []string) {
	spellings, faces := r.Spellings()
	rest := *w
	for _, face := range r.Faces(held) {
		var parts []string
		if first, second, found := strings.Cut(face, "-"); found {
			parts = append(parts, first, second, text.Unaccented(first), text.Unaccented(second))
		}
		for i, short := range spellings {
			if sign := strings.IndexFunc(short, unicode.IsSymbol); faces[i] == face && sign > 0 {
				parts = append(parts, short[sign:])
			}
		}
		ahead := *w
		if _, ok := ahead.match(parts); ok && (moreMayFollow || ahead.done()) && !slices.Contains(fitting, face) {
			fitting, rest = append(fitting, face), ahead
		}
	}
	if fitting == nil {
		return "", nil
	}
	typed, *w = strings.TrimSpace(strings.TrimSuffix(w.rest, rest.rest)), rest
	return typed, fitting
}

// startsWithCard reports whether the next words spell a card.
func (w words) startsWithCard(r *core.Rules) bool {
	_, ok := w.face(r)
	return ok
}

const mostFacesListed = 13

func wholeDeck(r *core.Rules) []core.Card {
	cards := make([]core.Card, len(r.Cards))
	for i := range cards {
		cards[i] = core.Card(i)
	}
	return cards
}

// faces reads the rest of the line as a list of cards.
func (w *words) faces(r *core.Rules) (faces []string, err error) {
	for !w.done() {
		word := text.Line(w.peek())
		face, ok := w.face(r)
		if !ok {
			if _, fitting := w.partOfFace(r, wholeDeck(r), true); len(fitting) > 1 && len(fitting) <= mostFacesListed {
				return nil, core.Mistakef("%q could be %s. Say which.", word, text.List(fitting, "or"))
			}
			return nil, core.Mistakef("The deck of %s has no card %q.%s", r.Spec.Game.Name, word, text.DidYouMean(word, DeckFaces(r)))
		}
		faces = append(faces, face)
	}
	return faces, nil
}

// Faces reads a list of cards.
func Faces(r *core.Rules, typed string) (faces []string, err error) {
	if faces, err := newWords(typed).faces(r); err == nil {
		return faces, nil
	}
	return looseWords(typed).faces(r)
}

// Deck finds the cards that a deck file names.
func Deck(r *core.Rules, words []string) (cards []core.Card, err error) {
	faces, err := Faces(r, strings.Join(words, " "))
	if err != nil {
		return nil, core.Mistakef("The deck file must hold only faces. %s", err)
	}
	for _, face := range faces {
		before := len(cards)
		for i, card := range r.Cards {
			if card.Face == face && !slices.Contains(cards, core.Card(i)) {
				cards = append(cards, core.Card(i))
				break
			}
		}
		if len(cards) == before {
			return nil, core.Mistakef("%s is named more often than the deck of %s holds it.", face, r.Spec.Game.Name)
		}
	}
	return cards, nil
}

// WithFaces gives a text with each card that it names written as its face.
func WithFaces(r *core.Rules, typed string) string {
	spellings, faces := cardSpellings(r, true)
	index := spelling.NewIndex(spellings)
	var written []string
	for in := looseWords(typed); !in.done(); {
		if i, rest := in.longest(spellings, index); i >= 0 {
			written, *in = append(written, faces[i]), rest
		} else {
			written = append(written, in.take())
		}
	}
	return strings.Join(written, " ")
}
