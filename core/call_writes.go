package core

import (
	"slices"

	"houserules/core/snapshot"
)

// SetVar changes a variable. index is as for [Call.Var].
func (c *Call) SetVar(variable, index int, v Value) {
	i := c.m.rules.firstCell[variable] + index
	if c.m.rules.Spec.Vars[variable].Scope != PerTeam {
		c.write(func(m *machine) Value { return m.setCell(i, v) })
		return
	}
	c.write(func(m *machine) Value {
		for _, seat := range m.rules.teamOf(m.state, index) {
			m.setCell(i-index+seat, v)
		}
		return Value{}
	})
}

// SetTurn makes it a seat's turn, without ending or starting one.
func (c *Call) SetTurn(seat int) {
	c.write(func(m *machine) Value { return m.setCell(cellTurn, SeatValue(seat)) })
}

// Reverse turns the direction of play around.
func (c *Call) Reverse() {
	c.write(func(m *machine) Value {
		m.announce(snapshot.Reversed, "", "Play changes direction.")
		return m.setCell(cellDirection, Number(-m.state.cells[cellDirection].Int()))
	})
}

// AddScore adds points to the total of a seat, and of each in its team.
func (c *Call) AddScore(seat, points int) { c.addScore(seat, points, true) }

// AddScoreQuietly is [Call.AddScore] for a script that tells of it in its own words.
func (c *Call) AddScoreQuietly(seat, points int) { c.addScore(seat, points, false) }

func (c *Call) addScore(seat, points int, told bool) {
	c.write(func(m *machine) Value {
		team := m.rules.teamOf(m.state, seat)
		for _, member := range team {
			total := max(-MaxNumber, min(m.state.cells[cellScores+member].Int()+points, MaxNumber))
			m.setCell(cellScores+member, Number(total))
		}
		if told {
			m.announceScore(team, points)
		}
		return Value{}
	})
}

func (m *machine) setCell(i int, v Value) Value {
	if m.tracing {
		m.noteCell(i, v)
	}
	m.state.cells[i] = v
	m.version++
	return Value{}
}

// Move puts cards on top of a pile in order, or under it.
func (c *Call) Move(cards []Card, to int, under bool) { c.Lay(Listed(cards), to, under, AsThePileLies) }

// MoveAll puts all of one pile on top of another, or under it.
func (c *Call) MoveAll(from, to int, under bool) { c.Lay(WholePile(from), to, under, AsThePileLies) }

// Lay puts cards on top of a pile in order, or under it, facing a given way.
func (c *Call) Lay(sel Selection, to int, under bool, facing Facing) {
	c.write(func(m *machine) Value {
		if !sel.pile.IsNil() && m.narrating {
			defer m.noteWholePile(len(m.cardMoves))
		}
		return m.lay(sel.cards(m.state), to, under, facing)
	})
}

func (m *machine) lay(cards []Card, to int, under bool, facing Facing) Value {
	if m.state.known != nothingKnown || facing != AsThePileLies {
		m.followCards(setOf(cards), to, facing)
	}
	return m.moveCards(cards, to, under)
}

// moveCards moves cards that have been followed already.
func (m *machine) moveCards(cards []Card, to int, under bool) Value {
	for _, card := range cards {
		if m.state.where[card] == setAside {
			continue // it is out of play until its pile or the next deal returns
		}
		m.moveCard(card, to)
		if under {
			m.state.moveTopToBottom(to)
		}
	}
	return Value{}
}

// moveTop moves the top card of a pile that is not empty.
func (m *machine) moveTop(from, to int) {
	card := m.state.top(from).Card()
	if m.state.known != nothingKnown {
		m.followCards(singletons[card], to, AsThePileLies)
	}
	m.moveCard(card, to)
}

func (m *machine) moveCard(card Card, to int) {
	if m.narrating {
		m.watchCard(card, to)
	}
	m.state.lift(card)
	m.state.push(card, to)
	m.version++
}

// Exchange swaps the cards of two piles.
func (c *Call) Exchange(a, b int) {
	c.write(func(m *machine) Value {
		s := m.state
		if s.known != nothingKnown {
			m.followCards(s.sets[a], b, AsThePileLies)
			m.followCards(s.sets[b], a, AsThePileLies)
		}
		defer m.noteWholePile(len(m.cardMoves))
		held := slices.Clone(s.piles[a])
		m.moveCards(slices.Clone(s.piles[b]), a, false)
		return m.moveCards(held, b, false)
	})
}

// Shuffle puts a pile in random order.
func (c *Call) Shuffle(pile int) {
	c.write(func(m *machine) Value {
		m.note("shuffled " + m.rules.Piles[pile].Name)
		m.state.random.shuffle(m.state.piles[pile])
		m.stirred = m.stirred.or(m.state.sets[pile])
		m.noteShuffle(cardMove{from: uint8(pile), to: uint8(pile), shuffles: true})
		if m.state.known != nothingKnown {
			m.state.changeKnowledge().forget(m.state.sets[pile])
			m.state.tidyKnowledge()
		}
		m.version++
		return Value{}
	})
}

// Deal gives each seat in play n cards from the stock, seat by seat. A negative n
// shares out the whole stock.
func (c *Call) Deal(n int) {
	c.write(func(m *machine) Value {
		r, s := m.rules, m.state
		waiting := r.seatsInPlay(s)
		for seat, stock := range r.stocks {
			if r.isOut(s, seat) {
				continue
			}
			share, sharers := n, 1
			if n < 0 {
				if !r.Piles[stock].PerSeat {
					sharers = waiting
				}
				share = (len(s.piles[stock]) + sharers - 1) / sharers
			}
			for range min(share, len(s.piles[stock])) {
				m.moveTop(stock, r.hands[seat])
			}
			waiting--
		}
		return Value{}
	})
}

// DealTo lays up to n cards from the stock on a pile, one by one. Where each seat
// has a stock, it is that of the pile's owner, or else of the seat on turn.
func (c *Call) DealTo(pile, n int, facing Facing) {
	c.write(func(m *machine) Value {
		seat := m.rules.Piles[pile].Owner
		if seat == NoSeat {
			seat = m.state.turn()
		}
		stock := m.state.piles[m.rules.stocks[seat]]
		cards := slices.Clone(stock[max(0, len(stock)-n):])
		slices.Reverse(cards)
		return m.lay(cards, pile, false, facing)
	})
}

// Draw moves up to n cards from the stock to a seat's hand, and tells how many.
func (c *Call) Draw(seat, n int) Value {
	return c.write(func(m *machine) Value { return Number(m.draw(seat, n)) })
}

// draw raises `drawing` before each card and `drawn` after it, and stops if the stock is empty.
func (m *machine) draw(seat, n int) (drawn int) {
	stock, by := m.rules.stocks[seat], m.rule
	var told []Card
	for ; drawn < min(n, MaxCards) && m.err == nil; drawn++ {
		m.raise(OnDrawing, seat, Value{})
		top := m.state.top(stock)
		if top.IsNil() {
			break
		}
		m.rule = by
		m.moveTop(stock, m.rules.hands[seat])
		if m.narrating {
			told = append(told, top.Card())
		}
		m.raise(OnDrawn, seat, top)
	}
	m.announceDraw(seat, told)
	return drawn
}

// Tell says something to one seat, or to all if seat is NoSeat.
func (c *Call) Tell(text string, seat int) {
	c.write(func(m *machine) Value { return m.say(text, seat, CardSet{}) })
}

// ShowHand is [Call.Show] for a seat's hand. It tells all the cards, even those that are no news.
func (c *Call) ShowHand(seat, viewer int) {
	c.write(func(m *machine) Value {
		s := m.state
		s.changeKnowledge().show(s.sets[m.rules.hands[seat]], viewer, len(m.rules.hands))
		m.version++
		if !m.narrating {
			return m.say("", viewer, CardSet{}) // it still counts against the limit
		}
		return m.say(m.handShown(seat, viewer), viewer, m.state.sets[m.rules.hands[seat]])
	})
}

// say tells a text that shows some cards.
func (m *machine) say(text string, seat int, shown CardSet) Value {
	m.tells++
	if m.tells > maxTells {
		m.fail(m.rule, "the rules said too much for one move: the limit is %d messages", maxTells)
	} else if m.narrating {
		m.events = append(m.events, Event{
			Kind: snapshot.Told, Text: text, For: seat, Secret: m.rule.secret, Rule: m.rule.ID(), Cards: m.rules.facesOf(shown),
		})
	}
	return Value{}
}

// CarryOut runs the rules that act on an event, or on a move without judging it.
func (c *Call) CarryOut(move Move) {
	c.write(func(m *machine) Value {
		m.carryOut(&move)
		if m.rules.Spec.Actions[move.Action].IsMove() {
			m.remember(&move, allArgs)
		}
		return Value{}
	})
}
