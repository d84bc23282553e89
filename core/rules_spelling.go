package core

// Spellings lists every way to write a card of the deck: spellings[i] names the
// card whose face is faces[i]. Whatever reads cards that a person wrote looks
// them up here.
//
// Where two cards claim one spelling, the earlier entry wins. So all the faces
// come first, then each card's Short, and then the rest.
func (r *Rules) Spellings() (spellings, faces []string) {
	listed := map[string]bool{"": true}
	add := func(face string, written ...string) {
		for _, spelling := range written {
			if !listed[spelling] {
				listed[spelling] = true
				spellings, faces = append(spellings, spelling), append(faces, face)
			}
		}
	}
	for _, card := range r.Cards {
		add(card.Face, card.Face)
	}
	for _, card := range r.Cards {
		add(card.Face, card.Short)
	}
	for _, card := range r.Cards {
		add(card.Face, card.Spellings...)
	}
	return spellings, faces
}
