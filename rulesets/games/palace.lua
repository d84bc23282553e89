game {
  title = "Palace", family = "Emptying your hand",
  text = "Play equal or higher, or pick up the pile. Shed your hand, then your face-up cards, then your blind ones, and do not be last.",
  seats = { 2, 5 }, usual_seats = 3, sort_by = "value", own_deal = true,
}

local french = use "french-deck"
local lists = use "lists"
use "palace-bots"

french.deck { transparent = false } -- a house rule may let a card show the one under it

pile "discard" { text = "The pile that cards are played on.", seen = "all", empty = "empty" }
pile "burnt" { text = "Cards that are out of the game.", empty = "empty" }
pile "up" { text = "A player's face-up cards.", per = "seat", seen = "all", spread = true }
pile "down" { text = "A player's blind cards.", per = "seat", seen = "all", spread = true }
look { pile = "up", title = "Open cards" }
look { pile = "down", title = "Blind cards" }
look { pile = "burnt", place = "side" }

setting "hand_size" { text = "Cards that a hand is refilled to.", min = 1, default = 3 }

var "ready" { text = "Whether this player has finished trading.", per = "seat", default = false, reset = "round", seen = "all", label = false }

action "trade" {
  text = "Trade a card in your hand for one of your face-up cards.", also = "swap",
  takes = { a_card {}, a_card { name = "other", from = "up" } }, tells = "{seat} lays {card} face up, and takes {other}.",
}
action "ready" { text = "Finish trading.", tells = "{seat} is ready." }
action "play" { text = "Play cards of one rank.", takes = some_cards { from = { "hand", "up" }, same = "rank" }, tells = "{seat} plays {cards}." }
action "flip" { text = "Play one of your blind cards.", takes = a_card { from = "down" }, tells = false }
action "take" { text = "Pick up the pile.", tells = "{seat} picks up the pile.", also = { "pick up", "pick up the pile" } }
event "burn" { text = "A player burns the pile." }

phase "trading" { text = "First, everyone may trade between their hand and their face-up cards.", allows = { "trade", "ready" }, who = "everyone" }
phase "playing" { text = "A turn is a play, or picking up the pile.", allows = { "play", "flip", "take" } }

local function holds_cards(seat) return not (seat.hand.empty and seat.up.empty and seat.down.empty) end

rule "enough-cards" {
  text = "The deck must be large enough for the deal.",
  on = "validate",
  check = function(g)
    local each = g.hand_size + 6
    if each * #g.seats > #g.deck then return ("%d cards are too few to give %d players %d each."):format(#g.deck, #g.seats, each) end
  end,
}

rule "deal" {
  text = "Everyone is dealt three blind cards, three face up, and a hand of {hand_size}.",
  on = "round_start",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      g:deal_to(seat.down, 3, "face down")
      g:deal_to(seat.up, 3)
      g:deal_to(seat.hand, g.hand_size)
    end
  end,
}

rule "until-ready" {
  text = "A player who is ready trades no more.",
  on = { "trade", "ready" },
  check = function(g, move) if move.seat.ready then return "You have said that you are ready." end end,
}

rule "trade-cards" {
  text = "Traded cards change places.",
  on = "trade",
  effect = function(g, move)
    g:move(move.card, move.seat.up)
    g:move(move.other, move.seat.hand)
  end,
}

rule "lowest-starts" {
  text = "When all are ready, the hand with the lowest card from 3 up starts. A tie goes to the earlier seat.",
  on = "ready",
  effect = function(g, move)
    move.seat.ready = true
    if lists.find(g.seats, function(seat) return not seat.ready end) then return end
    g.phase = "playing"
    g.turn = lists.best(g.seats, function(seat)
      return select(2, lists.best(seat.hand.cards, function(card) return card.value == 2 and -15 or -card.value end)) or -15
    end)
    g:tell(g.turn .. " starts.")
  end,
}

rule "hand-first" {
  text = "Face-up cards are played only with an empty hand.",
  on = "play",
  when = function(g, move) return not move.seat.hand.empty end,
  check = function(g, move)
    if lists.find(move.cards, function(card) return card.pile == move.seat.up end) then return "Your hand must be empty first." end
  end,
}

rule "equal-or-higher" {
  text = "Cards must be equal to the top of the pile, or higher. The ace is high, and anything goes on a two.",
  on = "play",
  check = function(g, move)
    local card, top = move.cards[1], g.discard:find { transparent = false }
    if top and card.value < top.value then return card .. " is lower than " .. top .. "." end
  end,
}

rule "twos-and-tens" {
  text = "Twos and tens go on anything.",
  on = "play", waives = "equal-or-higher",
  when = function(g, move) return move.cards[1].rank == "2" or move.cards[1].rank == "10" end,
}

rule "lay-cards" {
  text = "Cards go on the pile, and the turn passes.",
  on = "play",
  effect = function(g, move)
    g:move(move.cards, g.discard)
    g:end_turn()
  end,
}

rule "refill" {
  text = "After a play, the hand is refilled to {hand_size} while there are cards to draw.",
  on = "play",
  after = function(g, move)
    if move.seat.hand.count < g.hand_size then move.seat:draw(g.hand_size - move.seat.hand.count) end
  end,
}

rule "ten-burns" {
  text = "A ten burns the pile.",
  on = "play",
  when = function(g, move) return move.cards[1].rank == "10" end,
  after = function(g, move) g:raise("burn", move.seat) end,
}

rule "four-burn" {
  text = "So do four successive cards of a rank.",
  on = "play",
  after = function(g, move)
    if g.discard:how_many { rank = move.cards[1].rank } < 4 then return end
    local pile = g.discard.cards
    for place = #pile - 3, #pile do
      if pile[place].rank ~= move.cards[1].rank then return end
    end
    g:raise("burn", move.seat)
  end,
}

rule "burning" {
  text = "A burnt pile is out of the game, and its player goes again.",
  on = "burn",
  effect = function(g, move)
    g:move(g.discard, g.burnt)
    g:tell("The pile burns.")
    g:cancel("turn")
  end,
}

rule "pile-to-take" {
  text = "An empty pile cannot be picked up.",
  on = "take",
  check = function(g) if g.discard.empty then return "The pile is empty." end end,
}

rule "pick-up" {
  text = "You may pick up the pile, even if you could play. That ends your turn.",
  on = "take",
  effect = function(g, move)
    g:move(g.discard, move.seat.hand)
    g:end_turn()
  end,
}

rule "blind-last" {
  text = "Blind cards are played last of all.",
  on = "flip",
  check = function(g, move)
    if not (move.seat.hand.empty and move.seat.up.empty) then return "Your hand and your face-up cards must be gone first." end
  end,
}

rule "blind-play" {
  text = "A blind card is played if it goes. If not, its player picks it up with the pile.",
  on = "flip",
  effect = function(g, move)
    g:turn_up(move.card)
    g:tell(move.seat .. " flips " .. move.card .. ".")
    g:move(move.card, move.seat.hand)
    if move.seat:may("play", { move.card }) then return move.seat:make("play", { move.card }) end
    g:tell("It does not go, so " .. move.seat .. " picks it up with the pile.")
    move.seat:make("take")
  end,
}

rule "going-out" {
  text = "A player with no cards is safe. Everyone wins but the last who holds any.",
  on = "settle",
  effect = function(g)
    for _, seat in ipairs(g.seats_in) do
      if not holds_cards(seat) then
        seat.out = "game"
        g:tell(seat .. " has no cards left, and is safe.")
      end
    end
    if #g.seats_in < 2 then g:end_game { winners = lists.keep(g.seats, function(seat) return seat.out end) } end
  end,
}
