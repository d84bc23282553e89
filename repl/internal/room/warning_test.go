package room_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"houserules/core/table"
	"houserules/repl/internal/room"
	"houserules/repl/internal/wire"
)

const (
	stalls  = "forbid play if card.value > 10"
	warning = "Warning: that change can stall the table"
)

// serveWithWarnings opens a room whose playtests are over once any time has passed.
func (p *party) serveWithWarnings(arguments string) (ann, bob *guest) {
	p.sitting.Warns = true
	p.serve(arguments)
	return p.join("Ann"), p.join("Bob")
}

func TestOnlyTheAuthorIsWarned(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob := p.serveWithWarnings("tiny --seats Ann,Bob")
		ann.do(stalls)
		p.pass(time.Second)
		ann.heard(warning, "To take it back, type: undo")
		p.lacks(bob.news(), "Warning")
		p.pass(time.Second)
		p.lacks(ann.news(), "Warning")
	})
}

func TestAWarningOffersDropOnceSomeoneHasMoved(t *testing.T) {
	withParty(t, func(p *party) {
		ann, _ := p.serveWithWarnings("tiny --seats Ann,Bob")
		p.look(func(game *table.Table) {
			who := game.Person("Ann", table.Access{})
			_, err := who.Amend(stalls)
			p.must(errors.Join(err, who.Play("draw")))
		})
		p.pass(time.Second)
		ann.heard(warning, "To take it back, type: drop forbid-1")
	})
}

func TestASecretChangeWarnsOnlyTheCreator(t *testing.T) {
	withParty(t, func(p *party) {
		ann, _ := p.serveWithWarnings("tiny --seats Ann,Bob --creator Nick")
		nick := p.creator()
		updates := ann.updates
		nick.do(stalls)
		p.pass(time.Second)
		nick.heard(warning)
		p.equal(ann.updates, updates)
	})
}

// typeAndWarn types some lines at a keyboard, and gives the warning that follows.
func (p *party) typeAndWarn(k *room.Keyboard, alone string, lines ...string) string {
	p.Helper()
	for _, line := range lines {
		p.must(k.Take(p.Context(), wire.Request{Line: line}).Err)
		k.Playtest()
	}
	if await := k.Warning(alone); await != nil {
		return strings.Join(await(p.Context()), "\n")
	}
	return ""
}

func TestAnUndoOrALaterChangeCancelsAWarning(t *testing.T) {
	withParty(t, func(p *party) {
		k := p.play("tiny --seats Ann,Bob")
		defer k.Close()
		p.equal(p.typeAndWarn(k, "", stalls, "undo"), "")
		p.equal(p.typeAndWarn(k, "", stalls, "drop forbid-1"), "")
		p.holds(p.typeAndWarn(k, "", "as Bob "+stalls), warning, "type: as Bob undo")
	})
}

func TestASecretWarningWaitsForAPrivateScreen(t *testing.T) {
	withParty(t, func(p *party) {
		k := p.play("tiny --seats Ann,Bob --creator Nick")
		defer k.Close()
		p.equal(p.typeAndWarn(k, "", "as Nick "+stalls), "")
		p.equal(p.typeAndWarn(k, "Ann"), "")
		p.holds(p.typeAndWarn(k, "Nick"), warning, "type: as Nick undo")
	})
}

func TestAPlaytestKnowsOnlyItsAuthorsRules(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("shared/veil.lua", `houserule {} rule "veil" { on = "amend", conceals = true }`)
		p.write("shared/marked.lua", `houserule {} rule "marked" { on = "play", secret = true, check = function(g, move) if move.card.value == 7 then return "No." end end }`)
		// Were the secret ban counted, this rule would never apply.
		const onSeven = "after play if card.value == 7 do g:reverse() end"
		for game, lines := range map[string][]string{
			"tiny --seats Ann,Bob --with veil":   {"as Bob forbid play if card.value == 7", onSeven},
			"tiny --seats Ann,Bob --with marked": {onSeven},
		} {
			k := p.play(game)
			p.equal(p.typeAndWarn(k, "Ann", lines...), "")
			k.Close()
		}
		// Nor does another's secret change cancel a warning.
		k := p.play("tiny --seats Ann,Bob --with veil")
		defer k.Close()
		p.holds(p.typeAndWarn(k, "Ann", stalls, "as Bob set hand_size 4"), warning)
	})
}

func TestAChangeThatFollowsAtOnceDoesNotHideAWarning(t *testing.T) {
	withParty(t, func(p *party) {
		ann, _ := p.serveWithWarnings("tiny --seats Ann,Bob")
		p.look(func(game *table.Table) {
			who := game.Person("Ann", table.Access{})
			_, stalling := who.Amend(stalls)
			_, harmless := who.Amend("after play if card.value == 3 do g:tell('Three!') end")
			p.must(errors.Join(stalling, harmless))
		})
		p.pass(time.Second)
		ann.heard(warning, "The cause may also be your change before it.")
	})
}
