package scripting

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/rulesets"
	"houserules/scripting/internal/meaning"
)

func TestEveryReservedNameIsStillBuiltIn(t *testing.T) {
	rt := newLoading(&Lua{}, core.Stack{}).rt
	rt.spec.Actions = core.Builtins()
	env := rt.vm.NewEnv(rt.globals)
	for where, names := range reserved {
		for _, name := range names {
			var exists bool
			switch where {
			case "global":
				exists = rt.vm.UnknownGlobal(env, name) == ""
			case "event":
				_, exists = rt.dict.Action(name)
				exists = exists || name == meaning.AnyMove
			case "move":
				exists = slices.Contains(meaning.MoveFields(&core.Action{}), name)
			default:
				exists = rt.dict.ClassNamed(where).IsBuiltin(name)
			}
			if !exists {
				t.Errorf("the %s %q is gone", where, name)
			}
		}
	}
}

// Any other key of `cards` is a field, so a new one would take a user's field away.
func TestCardsGainNoKeys(t *testing.T) {
	if got := strings.Join(cardKeys, " "); got != "face short ink copies per home" {
		t.Errorf("the keys of cards are %s", got)
	}
}

// pretendLater makes built-ins count as added after the first release.
func pretendLater(t *testing.T, names ...string) {
	t.Helper()
	original := reserved
	reserved = maps.Clone(original)
	for where, list := range original {
		reserved[where] = slices.DeleteFunc(slices.Clone(list), func(name string) bool { return slices.Contains(names, where+"."+name) })
	}
	t.Cleanup(func() { reserved = original })
}

// toldAtStart deals The Game with some scripts, and gives what their rules say.
func toldAtStart(t *testing.T, scripts ...core.Source) string {
	t.Helper()
	find := rulesets.Shelf{}.Find
	game, err := find("thegame", core.Source{})
	if err != nil {
		t.Fatal(err)
	}
	spec, err := (&Lua{}).Load(core.Stack{Sources: append([]core.Source{game}, scripts...), Library: find})
	if err != nil {
		t.Fatal(err)
	}
	if len(spec.Doubts) > 0 {
		t.Errorf("warnings: %v", spec.Doubts)
	}
	rules, err := core.NewRules(spec, core.Options{Seats: []string{"Ann"}, Host: "Nick"})
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := rules.Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	for _, event := range outcome.Events {
		told = append(told, event.Text)
	}
	return strings.Join(told, " ")
}

func TestALaterBuiltInYieldsToAUsersName(t *testing.T) {
	pretendLater(t, "g.random", "seat.number", "pile.name", "card.owner", "event.setup", "move.action", "global.range")
	tell := func(code string) string {
		return "\nrule 'tell' { on = 'turn_start', after = function(g, move) g:tell(tostring(" + code + ")) end }"
	}
	for name, c := range map[string]struct{ users, shipped, want string }{
		"no clash":       {tell("g.creator_name"), tell("g.host"), "Nick Nick"},
		"variable":       {"var 'creator_name' { default = 'mine' }" + tell("g.creator_name"), tell("g.creator_name"), "mine Nick"},
		"setting":        {"setting 'creator_name' { default = 3 }" + tell("g.creator_name"), tell("g.creator_name"), "3 Nick"},
		"pile":           {"pile 'creator_name' {}" + tell("g.creator_name.count"), tell("g.creator_name"), "0 Nick"},
		"file":           {"file 'creator_name' [[ var 'x' { default = 5 } ]] use 'creator_name'" + tell("g.creator_name.x"), tell("g.creator_name"), "5 Nick"},
		"method":         {"var 'random' { default = 7 }" + tell("g.random"), tell("g:random(1)"), "7 1"},
		"a later method": {"var 'ask_all' { default = 7 }" + tell("g.ask_all"), tell("type(g:ask_all({}, 'Which?', a_seat {}))"), "7 table"},
		"of a seat":      {"var 'number' { per = 'seat', default = 9 }" + tell("move.seat.number"), tell("move.seat.number"), "9 1"},
		"of a pile":      {"pile 'p' { fields = { name = 'mine' } }" + tell("g.p.name"), tell("g.p.name"), "mine p"},
		"of a card":      {"cards { face = 'c', owner = 'mine' }" + tell("g.deck[#g.deck].owner"), tell("g.deck[#g.deck].owner"), "mine nil"},
		"global":         {"function range() return 'mine' end" + tell("range(1, 2)"), tell("#range(1, 2)"), "mine 2"},
		"an old save's":  {tell("g.creator_name"), "var 'creator_name' { default = 'kept' }" + tell("g.creator_name"), "kept kept"},
		"event": {
			`event 'setup' { fields = 'action' }
			rule 'hear' { on = 'setup', after = function(g, event) g:tell(event.action) g:skip() end }
			rule 'raise' { on = 'turn_start', after = function(g) g:raise('setup', nil, 'mine') end }`,
			"rule 'hear' { on = 'setup', after = function(g, event) g:tell(event.action) end }",
			"setup mine",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := toldAtStart(t, core.Source{Name: "theirs", Text: c.users}, core.Source{Name: "ours", Text: c.shipped, Shipped: true})
			if got != c.want {
				t.Errorf("the rules said %q, want %q", got, c.want)
			}
		})
	}
}
