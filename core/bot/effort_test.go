package bot_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/table"
)

// bets is a game of 30 turns with as many legal moves as asked for.
func bets(moves int) string {
	return fmt.Sprintf(`game { title = "Bets", text = "A trial.", seats = 2 }`+deck+`
		var "pot" { text = "The pot.", default = 0 }
		action "bet" { text = "Bet.", takes = { a_number { name = "n", min = 1, max = %d } } }
		rule "afford" { text = "R.", on = "bet", check = function(g, move)
		  if move.n + g.pot > 1000000 then return "Too much." end
		end }
		rule "pay" { text = "R.", on = "bet", effect = function(g, move)
		  g.pot = g.pot + move.n
		  g:score(move.seat, move.n %% 97)
		  if g.turns == 30 then g:end_game() else g:end_turn() end
		end }`, moves)
}

// watchedLua calls onCheck whenever the script of a check runs.
type watchedLua struct {
	core.Language
	onCheck func()
}

func (w watchedLua) Load(stack core.Stack) (*core.Spec, error) {
	spec, err := w.Language.Load(stack)
	if err != nil {
		return nil, err
	}
	for i, rule := range spec.Rules {
		if rule.Check != nil {
			spec.Rules[i].Check = func(c *core.Call) (core.Reply, error) {
				w.onCheck()
				return rule.Check(c)
			}
		}
	}
	return spec, nil
}

func choose(ctx context.Context, t *testing.T, seated *table.Table, name string) (int, error) {
	t.Helper()
	b, err := bot.Find(seated.Rules(), name)
	if err != nil {
		t.Fatal(err)
	}
	choices := seated.Choices()
	return b.Choose(seated.Rules().View(seated.Position(), choices.Seat).WithContext(ctx), choices.Legal)
}

func TestSearchKeepsItsBudgetAmongManyMoves(t *testing.T) {
	t.Parallel()
	checks := 0
	seated := seatIn(t, watchedLua{&lua, func() { checks++ }}, "bets", bets(1300))
	// To list every move at each decision of the budget would take ten million.
	if _, err := choose(t.Context(), t, seated, bot.Search); err != nil || checks > 800_000 {
		t.Errorf("search ran %d checks (%v)", checks, err)
	}
}

func TestAnInterruptedSearchStopsInTheMiddleOfAListing(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	const moves, interruptAt = 100, 550
	checks := 0
	seated := seatIn(t, watchedLua{&lua, func() {
		if checks++; checks == interruptAt {
			interrupt()
		}
	}}, "bets", bets(moves))
	if _, err := choose(ctx, t, seated, bot.Search); !errors.Is(err, context.Canceled) || checks != interruptAt {
		t.Errorf("search gave %v, and ran %d checks after it was interrupted", err, checks-interruptAt)
	}
	if choices := seated.Choices(); len(choices.Legal) != moves || len(seated.Faults()) > 0 {
		t.Errorf("afterwards %d moves are legal; faults: %v", len(choices.Legal), seated.Faults())
	}
}

// endsLater is a context that ends once it has been looked at so many times.
type endsLater struct {
	context.Context
	looks int
}

func (c *endsLater) Err() error {
	if c.looks == 0 {
		return context.Canceled
	}
	c.looks--
	return nil
}

func TestAnInterruptedScriptBotStops(t *testing.T) {
	t.Parallel()
	const endless = `
		bot "greedy" { text = "Thinks for ever.", choose = function() while true do end end }`
	seated := seat(t, "bets", bets(2)+endless)
	for _, looks := range []int{0, 5} {
		if _, err := choose(&endsLater{t.Context(), looks}, t, seated, bot.Greedy); !errors.Is(err, context.Canceled) {
			t.Errorf("interrupted after %d looks, the bot gave %v", looks, err)
		}
	}
}
