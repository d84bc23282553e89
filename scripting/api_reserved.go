package scripting

import (
	"slices"
	"strings"
)

// reserved lists the built-in names of the first release, by where they live.
// Never add to it.
//
// These names keep their place: a script cannot declare one of them. Every
// other built-in came later, so a user's script may already have its name, and
// the built-in yields to that script's declaration. Shipped scripts always get
// the built-in.
var reserved = map[string][]string{
	"global": strings.Fields(`game variant houserule library use file offer offered cards set replace remove off on
		rule setting var pile action event status bot range print
		a_card some_cards a_pile a_seat a_number a_word some_text a_rule
		_VERSION assert error ipairs math next pairs rawequal select string table tonumber tostring type unpack`),
	"g": strings.Fields(`turn turns round direction seats deck game low_wins host host_is_bot last
		piles has random ask move exchange shuffle deal score tell reverse skip
		end_turn end_round end_game redeal cancel raise amend reject`),
	"seat": strings.Fields(`name number score stock next previous plus draw sees can may make`),
	"pile": strings.Fields(`name count empty cards top owner has how_many find all sum`),
	"card": strings.Fields(`face pile owner`),
	"move": strings.Fields(`seat action`),
	"event": strings.Fields(`move answer wait setup round_start turn_start turn_end round_end score standings game_end
		drawing drawn settle refused amend validate adopt retire`),
}

func isReserved(where, name string) bool { return slices.Contains(reserved[where], name) }

// isShipped reports whether a file is one of ours. It is false for nil, which
// stands for code typed at the prompt.
func isShipped(u *unit) bool { return u != nil && u.WantsShipped() }
