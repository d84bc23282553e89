game {
  title = "Golf", family = "Collecting sets",
  text = "Trade your six hidden cards for lower ones, and pair up columns. The lowest total wins.",
  seats = { 2, 4 }, usual_seats = 3, low_wins = true, own_deal = true,
}

local french = use "french-deck"
local lists = use "lists"
local rounds = use "rounds" -- the dealer
use "recycling"
use "golf-bots"

local POINTS = { ace = 1, ["2"] = -2, jack = 10, queen = 10, king = 0 }
french.deck { points = function(card) return POINTS[card.rank] or card.value end }

pile "grid" { text = "A player's six cards.", per = "seat", slots = 6, columns = 3, seen = "all" }
pile "discard" { seen = "top", empty = "empty" }
look { pile = "discard", tap = "take" }

setting "holes" { text = "Rounds in a game.", min = 1, default = 9 }

var "taken" { text = "Whether the card in hand came from the discards.", default = false, reset = "turn", seen = "all", label = false }

status "hole" { show = function(g) return "Hole " .. g.round .. " of " .. g.holes .. "." end }

action "flip" { text = "Turn up one of your six cards.", takes = a_card { from = "grid" }, tells = false }
action "draw" { text = "Draw a card.", tells = false, also = { "draw a card", "draw from the deck", "draw from the stock" } }
action "take" { text = "Take the top discard.", tells = false }
action "place" { text = "Put the card in one of your six slots.", takes = a_pile { from = "grid", own = true }, tells = false, also = { "put", "put it", "replace", "swap" } }
action "discard" { text = "Discard the card that you drew.", tells = false }

phase "flipping" { text = "Everyone begins by flipping cards.", allows = "flip", who = "everyone" }
phase "drawing" { text = "A turn begins with a draw, or with taking the top discard.", allows = { "draw", "take" } }
phase "placing" { text = "A turn ends with placing that card in a slot, or discarding it.", allows = { "place", "discard" } }

local function cards_up(seat)
  return lists.sum(seat.grid, function(slot) return slot.cards_up end)
end

rule "deal" {
  text = "Everyone is dealt six cards face down, in two rows. One more starts the discards.",
  on = "round_start",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      for _, slot in ipairs(seat.grid) do g:deal_to(slot, 1, "face down") end
    end
    g:deal_to(g.discard, 1)
  end,
}

rule "flip-two" {
  text = "Everyone flips two of their cards.",
  on = "flip",
  check = function(g, move)
    if move.card.face_up then return "That card is face up already." end
    if cards_up(move.seat) >= 2 then return "You have flipped your two cards." end
  end,
}

rule "tee-off" {
  text = "A flipped card stays face up. Play starts when nobody has more to flip.",
  on = "flip",
  effect = function(g, move) g:turn_up(move.card) end,
  after = function(g)
    if not lists.find(g.seats, function(seat) return seat:can("flip") end) then g.phase = "drawing" end
  end,
}

rule "card-to-get" {
  text = "Nothing can be had from an empty pile.",
  on = { "draw", "take" },
  check = function(g, move)
    if (move.action == "draw" and g.draw or g.discard).empty then return "That pile is empty." end
  end,
}

rule "draw-one" {
  text = "A drawn card is seen only by its player.",
  on = "draw",
  effect = function(g, move)
    move.seat:draw(1)
    g.phase = "placing"
  end,
}

rule "take-one" {
  text = "The top discard may be taken instead.",
  on = "take",
  effect = function(g, move)
    g:tell(move.seat .. " takes " .. g.discard.top .. ".")
    g:move(g.discard.top, move.seat.hand)
    g.taken, g.phase = true, "placing"
  end,
}

rule "place-card" {
  text = "The card goes face up in a slot, and what lay there is discarded.",
  on = "place",
  when = function(g, move) return not move.seat.hand.empty end,
  effect = function(g, move)
    local new, old = move.seat.hand.top, move.pile.top
    g:move(move.pile, g.discard)
    g:move(new, move.pile)
    g:tell(("%s puts %s in slot %d%s."):format(move.seat.name, new.face, move.pile.slot, old and ", and discards " .. old or ""))
  end,
}

rule "keep-taken" {
  text = "A card that was taken from the discards must be placed.",
  on = "discard",
  check = function(g) if g.taken then return "You took that card from the discards, so you must place it." end end,
}

rule "discard-drawn" {
  text = "A drawn card may be discarded instead.",
  on = "discard",
  when = function(g, move) return not move.seat.hand.empty end,
  effect = function(g, move)
    g:move(move.seat.hand.top, g.discard)
    g:tell(move.seat .. " discards " .. g.discard.top .. ".")
  end,
}

rule "next-turn" {
  text = "Then the turn passes.",
  on = { "place", "discard" },
  after = function(g)
    g.phase = "drawing"
    g:end_turn()
  end,
}

rule "six-up" {
  text = "The round ends as soon as someone's six cards are face up.",
  on = "place",
  after = function(g, move) if cards_up(move.seat) == 6 then g:end_round() end end,
}

rule "count-up" {
  text = "Cards count their number: an ace 1, a two -2, a jack or queen 10, and a king 0. A pair in a column counts 0.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      local total, columns = 0, {}
      for column = 1, 3 do
        local upper, lower = seat.grid[column], seat.grid[column + 3]
        g:turn_up(upper)
        g:turn_up(lower)
        local pair = upper.top and lower.top and upper.top.rank == lower.top.rank
        if not pair then total = total + upper:sum("points") + lower:sum("points") end
        columns[column] = (upper.top or "nothing") .. " over " .. (lower.top or "nothing")
      end
      g:tell(seat .. " has " .. table.concat(columns, ", ") .. ".")
      g:score(seat, total)
    end
  end,
}

rule "last-hole" {
  text = "After {holes} rounds the lowest total wins. A tie is a shared win.",
  on = "standings",
  when = function(g) return g.round >= g.holes end,
  effect = rounds.end_with_best,
}
