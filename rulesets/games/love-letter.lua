game {
  title = "Love Letter", by = "Seiji Kanai", family = "Bluffing",
  text = "Hold one card, work out the others', and be the last one in. If the cards run out, the highest wins.",
  seats = { 2, 4 }, usual_seats = 3, sort_by = "value", own_deal = true,
}

local lists = use "lists"
use "match" -- playing to a target
use "love-letter-bots"

local COURT = {
  { "guard", 5, "sword", "Guess another player's card, but not a guard. If you are right, they are out." },
  { "priest", 2, "scroll", "See another player's card." },
  { "baron", 2, "flag", "Compare cards with another player, in private. The lower is out." },
  { "handmaid", 2, "shield", "Nobody may choose you until your next turn." },
  { "prince", 2, "cards", "Choose anyone, even yourself, to discard their card and draw another." },
  { "king", 1, "crown", "Trade hands with another player." },
  { "countess", 1, "moon", "If you hold her with a king or a prince, you must play her." },
  { "princess", 1, "heart", "If you play or discard her, you are out." },
}
local FACES = {}
for value, member in ipairs(COURT) do
  local face, copies, symbol, text = unpack(member)
  local name = face:gsub("^.", string.upper)
  cards { face = face, short = tostring(value), value = value, copies = copies, name = name, text = text }
  look { where = { face = face }, title = "{value}", caption = name, symbol = symbol, color = "purple", print = "plain" }
  FACES[value] = face
end

pile "aside" { text = "The card that is set aside unseen.", empty = "empty" }
pile "turned" { text = "The cards that are set aside face up, with two players.", empty = "none", seen = "all", spread = true }
pile "played" { text = "What a player has played or discarded.", per = "seat", seen = "all", spread = true }
look { pile = { "aside", "turned" }, place = "side" }
look { pile = "played", title = "Discards" }

setting "target" { text = "Rounds to win.", min = 1, default = function(seats) return ({ 7, 7, 5 })[seats] or 4 end }
setting "guess_guard" { text = "Whether a guard may guess a guard.", default = false }

var "protected" { text = "Whether a handmaid protects this player.", per = "seat", default = false, reset = "round", seen = "all" }
var "chosen" { text = "Whom the card being played is for.", reset = "turn", seen = "all", label = false }
var "starter" { text = "Who won the last round." }

action "play" { text = "Play one of your two cards.", takes = a_card {}, tells = "{seat} plays {card}." }
event "knockout" { text = "A player goes out of the round." }
event "hit" { text = "A player's guard guesses right." }
event "discarded" { text = "A prince makes a player discard." }
event "round_won" { text = "A player wins the round, alone or in a tie." }

local function plays(face)
  return function(g, move) return move.card.face == face end
end

--- Asks whom the card is for. That is nil if nobody can be chosen.
local function choose(g, seat, even_self)
  local open = lists.keep(g.seats_in, function(other)
    if other == seat then return even_self end
    return not other.protected and not other.hand.empty
  end)
  g.chosen = #open > 0 and g:ask(seat, "Whom do you choose?", a_seat { from = open }) or nil
  if not g.chosen then g:tell("Nobody can be chosen, so it does nothing.") end
  return g.chosen
end

local function discard_hand(g, seat)
  for _, card in ipairs(seat.hand.cards) do
    g:move(card, seat.played)
    g:tell(seat .. " discards " .. card .. ".")
  end
end

rule "deal" {
  text = "Everyone is dealt one card. One is set aside unseen, and with two players three more face up.",
  on = "round_start",
  effect = function(g)
    g:deal(1)
    g:deal_to(g.aside, 1)
    if #g.seats == 2 then g:deal_to(g.turned, 3) end
  end,
}

replace "dealer" {
  text = "The first seat starts the game, and the winner of a round starts the next.",
  effect = function(g) g.turn = g.starter or g.seats[1] end,
}

rule "draw-one" {
  text = "A turn begins with drawing a card.",
  on = "turn_start",
  effect = function(g, move) move.seat:draw(1) end,
}

rule "play-one" {
  text = "Then one of the two is played, face up.",
  on = "play",
  effect = function(g, move) g:move(move.card, move.seat.played) end,
  after = function(g) g:end_turn() end,
}

rule "guard" {
  text = "Guard (1): guess another player's card, but not a guard unless the table agrees. If you are right, they are out.",
  on = "play", when = plays "guard",
  effect = function(g, move)
    local other = choose(g, move.seat)
    if not other then return end
    local guesses = lists.keep(FACES, function(face) return face ~= "guard" or g.guess_guard end)
    local guess = g:ask(move.seat, "Which card does " .. other .. " hold?", a_word { name = "guess", from = guesses })
    if not other.hand:has { face = guess } then return g:tell("The guess is wrong.") end
    g:raise("knockout", other)
    g:raise("hit", move.seat)
  end,
}

rule "priest" {
  text = "Priest (2): see another player's card.",
  on = "play", when = plays "priest",
  effect = function(g, move)
    local other = choose(g, move.seat)
    if other then g:show(other.hand, move.seat) end
  end,
}

rule "baron" {
  text = "Baron (3): compare cards with another player, in private. The lower, if there is one, is out.",
  on = "play", when = plays "baron",
  effect = function(g, move)
    local seat, other = move.seat, choose(g, move.seat)
    if not other then return end
    g:show(other.hand, seat)
    g:show(seat.hand, other)
    local lead = seat.hand:sum("value") - other.hand:sum("value")
    if lead == 0 then return g:tell("The cards are equal.") end
    g:raise("knockout", lead > 0 and other or seat)
  end,
}

rule "handmaid" {
  text = "Handmaid (4): nobody may choose you until your next turn.",
  on = "play", when = plays "handmaid",
  effect = function(g, move) move.seat.protected = true end,
}

rule "protection-ends" {
  text = "A handmaid's protection ends as her player's turn begins.",
  on = "turn_start",
  effect = function(g, move) move.seat.protected = false end,
}

rule "prince" {
  text = "Prince (5): anyone, even you, discards and draws. If the draw pile is empty, they take the unseen card.",
  on = "play", when = plays "prince",
  effect = function(g, move)
    local other = choose(g, move.seat, true)
    discard_hand(g, other)
    g:raise("discarded", other)
    if not other.out and other:draw(1) == 0 then g:move(g.aside, other.hand) end
  end,
}

rule "king" {
  text = "King (6): trade hands with another player.",
  on = "play", when = plays "king",
  effect = function(g, move)
    local other = choose(g, move.seat)
    if not other then return end
    g:show(move.seat.hand, move.seat) -- each remembers the card that they give away
    g:show(other.hand, other)
    g:exchange(move.seat.hand, other.hand)
  end,
}

rule "countess" {
  text = "Countess (7): she must be played if you hold her with a king or a prince.",
  on = "play",
  check = function(g, move)
    local hand = move.seat.hand
    if move.card.face ~= "countess" and hand:has { face = "countess" } and hand:has { face = { "king", "prince" } } then
      return "With a king or a prince in your hand, you must play the countess."
    end
  end,
}

rule "princess" {
  text = "Princess (8): if you play or discard her, you are out.",
  on = { "play", "discarded" },
  effect = function(g, move)
    if not move.seat.out and move.seat.played:has { face = "princess" } then g:raise("knockout", move.seat) end
  end,
}

rule "going-out" {
  text = "Whoever goes out shows their card, and sits out the round.",
  on = "knockout",
  effect = function(g, move)
    g:tell(move.seat .. " is out.")
    discard_hand(g, move.seat)
    move.seat.out = "round"
  end,
}

rule "round-over" {
  text = "The round ends when one player is left, or a turn ends with nothing to draw.",
  on = "turn_end",
  when = function(g) return g.draw.empty or #g.seats_in < 2 end,
  effect = function(g) g:end_round() end,
}

rule "highest-card" {
  text = "Of those still in, the highest card wins, and then the highest total played. Ties all win.",
  on = "score",
  effect = function(g)
    local function standing(seat) return 100 * seat.hand:sum("value") + seat.played:sum("value") end
    local first, best = lists.best(g.seats_in, standing)
    g.starter = first
    for _, seat in ipairs(g.seats_in) do
      if #g.seats_in > 1 then g:show_hand(seat) end
    end
    for _, seat in ipairs(g.seats_in) do
      if standing(seat) == best then g:raise("round_won", seat) end
    end
  end,
}

rule "one-point" {
  text = "Winning a round scores 1.",
  on = "round_won",
  effect = function(g, move) g:score(move.seat, 1) end,
}
