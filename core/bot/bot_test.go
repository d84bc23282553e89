package bot_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

var lua scripting.Lua

// seat deals a shipped game, or the one that script holds, to bots. Without
// any named, random ones take the game's usual seats, and at least two if it can.
func seat(t testing.TB, game, script string, bots ...string) *table.Table {
	t.Helper()
	return seatIn(t, &lua, game, script, bots...)
}

func seatIn(t testing.TB, language core.Language, game, script string, bots ...string) *table.Table {
	t.Helper()
	r := table.Recipe{Language: language}
	r.Game, r.Seed = game, 1
	r.Fill = func(g core.Game) (seats []journal.Seat) {
		if bots == nil {
			bots = slices.Repeat([]string{bot.Random}, min(max(g.UsualSeats, 2), g.MaxSeats))
		}
		for _, name := range bots {
			seats = append(seats, journal.Seat{Name: table.BotName(seats), Bot: name})
		}
		return seats
	}
	r.Library = func(ref string, from core.Source) (core.Source, error) {
		if ref == game && script != "" {
			return core.Source{Name: ref, Text: script}, nil
		}
		return rulesets.Shelf{}.Find(ref, from)
	}
	seated, err := table.New(r)
	if err != nil {
		t.Fatal(err)
	}
	return seated
}

func shippedGames() (names []string) {
	for _, source := range rulesets.Shipped() {
		if kind := lua.Describe(source).Kind; kind == core.GameFile || kind == core.VariantFile {
			names = append(names, source.Name)
		}
	}
	return names
}

func advance(t testing.TB, seated *table.Table) {
	t.Helper()
	if _, moved, err := seated.Advance(); !moved {
		t.Fatalf("no bot moved: %v", err)
	}
}

func TestEveryGameHasAnExpert(t *testing.T) {
	t.Parallel()
	rules := seat(t, "hate", "").Rules()
	if got := bot.Names(rules); !slices.Equal(got, []string{bot.Random, bot.Greedy, bot.Expert, bot.Search}) {
		t.Errorf("hate's bots are %q", got)
	}
	for name, searches := range map[string]bool{bot.Expert: true, bot.Search: true, bot.Greedy: false, "": false} {
		if b, err := bot.Find(rules, name); err != nil || bot.LooksAhead(b) != searches {
			t.Errorf("the bot %q is a %T (%v)", name, b, err)
		}
	}
	if own, err := bot.Find(seat(t, "thegame", "").Rules(), bot.Expert); err != nil || bot.LooksAhead(own) {
		t.Errorf("a game's own expert gave way to a %T (%v)", own, err)
	}
	_, err := bot.Find(rules, "serch")
	if _, mistaken := errors.AsType[core.Mistake](err); !mistaken {
		t.Errorf("an unknown bot gives %v", err)
	}
}

func TestNoBotSeesHiddenCards(t *testing.T) {
	t.Parallel()
	for _, game := range shippedGames() {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			usual := seat(t, game, "")
			// A bot that plays ahead is slow, so it gets only every third open choice, and the questions.
			watchChoices(t, usual, 4, true, func(open int) bool { return open%3 == 0 || open > 6 && usual.Position().Question() != nil })
			for n := usual.Rules().Spec.Game.MinSeats; n <= usual.Rules().Spec.Game.MaxSeats; n++ {
				// Random seats get into odd positions, and the others get far.
				bots := slices.Repeat([]string{bot.Quick(usual.Rules()), bot.Random}, n)[:n]
				watchChoices(t, seat(t, game, "", bots...), 20, false, func(open int) bool { return open%2 == 0 })
			}
		})
	}
}

// watchChoices has a table play on until so many of its open choices were wanted. For
// each, it compares the bots that look ahead, or else those that do not.
func watchChoices(t *testing.T, seated *table.Table, looks int, lookAhead bool, isWanted func(open int) bool) {
	t.Helper()
	dice := core.NewRandom(1)
	for open := 0; looks > 0; advance(t, seated) {
		if seated.Position().Result() != nil {
			if err := seated.Restart(dice.Uint64()); err != nil {
				t.Fatal(err)
			}
		}
		if choices := seated.Choices(); len(choices.Legal) > 1 {
			if open++; isWanted(open) {
				looks--
				compareWithScrambled(t, seated, choices, lookAhead, &dice)
			}
		}
	}
}

// decision is all that a bot does in a position.
type decision struct {
	choice int
	talk   []core.Move
}

func compareWithScrambled(t *testing.T, seated *table.Table, choices core.Choices, lookAhead bool, dice *core.Random) {
	t.Helper()
	rules := seated.Rules()
	decide := func(b bot.Bot, p core.Position) (d decision) {
		var err error
		d.choice, err = b.Choose(rules.View(p, choices.Seat), choices.Legal)
		if talker, ok := b.(bot.Talker); ok && err == nil {
			d.talk, err = talker.Talk(rules.View(p, choices.Seat))
		}
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	scrambled := rules.Scrambled(seated.Position(), choices.Seat, dice)
	for _, name := range bot.Names(rules) {
		b, err := bot.Find(rules, name)
		if err != nil {
			t.Fatal(err)
		}
		isSearchAgain := name == bot.Expert && bot.LooksAhead(b)
		if isSearchAgain || bot.LooksAhead(b) != lookAhead {
			continue
		}
		if truly, otherwise := decide(b, seated.Position()), decide(b, scrambled); !reflect.DeepEqual(truly, otherwise) {
			t.Errorf("after %d steps %s decides %v, but %v with other hidden cards", seated.Steps(), name, truly, otherwise)
		}
	}
}
