game {
  title = "Uno", family = "Emptying your hand",
  text = "Match the color, number or symbol, and be first to have no cards. The winner scores what the others hold: "
    .. "numbers at face value, Skip, Reverse and Draw 2 at 20, wilds at 50.",
  seats = { 2, 10 }, usual_seats = 4,
}

local shedding = use "shedding" -- laying, drawing, passing and going out
local uno = use "uno-cards"     -- the deck, and what its special cards do
use "uno-call"                  -- uno and catch
use "recycling"                 -- the discards are shuffled back
use "match"                     -- the dealer, and playing to a target
use "winner-scores"
use "uno-bots"
use "uno-ideas"

off "must-play" -- a player may draw although they could play

setting "hand_size" { text = "Cards dealt to each player.", default = 7, min = 1 }
setting "target" { text = "The total that wins the game.", default = 500, min = 1 }
setting "challenge_penalty" { text = "Cards beyond the 4 that a wrong challenge costs.", default = 2, max = 20 }

local SYMBOLS = { skip = "Skip", reverse = "Reverse", draw2 = "Draw 2" }

local function symbol(card) return card.number or SYMBOLS[card.kind] end

--- What goes on the discard pile, in words: "red, any 7 or a wild".
local function wanted(g)
  local top = symbol(g.discard.top)
  return g.color .. (top and ", any " .. top or "") .. " or a wild"
end

status "to-play" {
  show = function(g, seat)
    if uno.is_hit(g) then return end
    if seat and seat.drawn then return "You drew " .. seat.drawn .. ": play it, or pass." end
    return g.color and g.discard.top and "Play " .. wanted(g) .. "." or "Any card goes."
  end,
}

rule "start-card" {
  text = "Turn up a card to start on. A Draw 4 goes back, and another is turned.",
  on = { "round_start", "adopt" },
  effect = function(g)
    local top = shedding.start_card(g, { kind = { "number", "skip", "reverse", "draw2", "wild" } })
    g.color = top and top.color or g.color
  end,
}

rule "first-card" {
  text = "The start card takes effect. The first player names a wild's color, and loses the turn to a Skip, "
    .. "or to a Draw 2 with its cards. After a Reverse the dealer starts.",
  on = "round_start",
  after = function(g)
    local card, first = g.discard.top, g.turn
    if not card or card.number then return end
    g:tell("The start card is " .. card .. ".")
    if card.wild then
      g.color = uno.ask_color(g, first)
      return
    end
    if card.kind == "draw2" then
      local drawn = first:draw(g.draw2_cards)
      g:tell(first .. " draws " .. (drawn == 1 and "a card" or drawn .. " cards") .. ".")
    end
    if card.kind == "reverse" then g:reverse() else g:tell(first .. " misses a turn.") end
    g.turn = first.next
  end,
}

rule "match" {
  text = "A card must match the color, or the top card's number or symbol. A wild goes on anything.",
  on = "play",
  when = function(g, move) return g.color and move.card.color and move.card.color ~= g.color end,
  check = function(g, move)
    local top = g.discard.top
    if top and symbol(move.card) ~= symbol(top) then return "You must play " .. wanted(g) .. "." end
  end,
}

rule "one-draw" {
  text = "A player may draw although they could play, but only once a turn.",
  on = "draw",
  check = function(g, move)
    if move.seat.drawn then return "You have drawn already: play that card, or pass." end
  end,
}

rule "only-the-drawn-card" {
  text = "After drawing, a player may play only the card that they drew.",
  on = "play",
  when = function(g, move) return move.seat.drawn end,
  check = function(g, move)
    if move.card.face ~= move.seat.drawn then return "After drawing, you may play only the card that you drew." end
  end,
}

rule "keep-the-drawn-card" {
  text = "After drawing, a player may pass and keep the card. Such a pass does not help to block the round.",
  on = "pass", waives = { "pass-last", "count-passes" },
  when = function(g, move) return move.seat.drawn end,
}

rule "useless-draw" {
  text = "If the drawn card does not go, the turn ends.",
  on = "draw",
  after = function(g, move)
    if not move.seat:can("play") then g:end_turn() end
  end,
}

rule "challenge" {
  text = "The next player may challenge a Draw 4, and then alone sees its player's hand. If that holds the color that it was "
    .. "played on, its player takes the 4 instead. If not, the challenger takes {challenge_penalty} more and loses the turn.",
  on = "play",
  -- A last card, or one that answers another Draw 4, cannot have been a bluff.
  when = function(g, move) return move.card.kind == "wild-draw4" and move.seat.hand.count > 1 and not g.debtor end,
  after = function(g, move)
    local player, challenger, color = move.seat, move.seat.next, g.color_before
    if not color then return end
    if g:ask(challenger, "Challenge the Draw 4?", a_word { name = "challenge", from = { "no", "yes" } }) == "no" then return end
    g:show_hand(player, challenger)
    if player.hand:has { color = color } then
      g:tell(player .. " holds " .. color .. ": the challenge succeeds.")
      uno.pay(g, player)
    else
      g:tell(player .. " holds no " .. color .. ": the challenge fails.")
      g.owed = g.owed + g.challenge_penalty
      uno.pay(g, challenger)
      g:skip()
    end
  end,
}
