library { text = "Calling \"uno\" on going down to one card, and catching those who do not." }

use "shedding"

setting "catch_penalty" { text = "Cards that being caught costs.", default = 2, max = 20 }

action "uno" { text = "Call out, just before or after you go down to one card.", tells = "{seat} calls: Uno!" }
action "catch" { text = "Catch a player who went down to one card without calling.", tells = false }

var "caller" { text = "The seat on turn, if it has called in this turn.", reset = "turn", seen = "all", label = false }
var "called_out_of_turn" { text = "Whether a seat has called in another's turn, to jump in.", per = "seat", reset = "turn" }
var "silent" { text = "The seat that has just gone down to one card without calling.", reset = "round", seen = "all", label = false }
var "uncalled_card" { text = "The one card that the silent seat kept.", reset = "round" }

local function has_called(g, seat) return g.caller == seat or seat.called_out_of_turn end

--- The seat that can be caught, if any. A silent seat that has gained cards cannot.
local function catchable(g) return g.silent and g.silent.hand.count == 1 and g.silent end

status "uncalled" {
  show = function(g)
    if catchable(g) then return g.silent .. " has one card and has not called." end
  end,
}

rule "shouting" {
  text = "Nobody waits for their turn to call or to catch.",
  on = { "uno", "catch" }, waives = "your-turn",
}

rule "when-to-call" {
  text = "Call uno when about to play your last card but one, or straight afterwards.",
  on = "uno",
  check = function(g, move)
    local seat = move.seat
    if catchable(g) == seat then return end
    if seat.hand.count ~= 2 or not seat:can("play") then return "Call only as you go down to one card." end
    if has_called(g, seat) then return "You have called already." end
  end,
}

rule "call" {
  text = "A player who has called cannot be caught.",
  on = "uno",
  effect = function(g, move)
    local seat = move.seat
    if catchable(g) == seat then
      g.silent = nil
    elseif seat == g.turn then
      g.caller = seat
    else
      seat.called_out_of_turn = true
    end
  end,
}

rule "missed-call" {
  text = "Whoever plays down to one card without calling can be caught, until the next play, draw or pass.",
  on = { "play", "draw", "pass", "adopt" },
  after = function(g, move)
    local forgot = move.action == "play" and move.seat.hand.count == 1 and not has_called(g, move.seat)
    g.silent = forgot and move.seat or nil
    if forgot then g.uncalled_card = move.seat.hand.top end
  end,
}

rule "handed-a-card" {
  text = "A single card that another rule hands to a player needs no call.",
  on = "settle",
  when = function(g) return g.silent and g.uncalled_card and g.uncalled_card.pile ~= g.silent.hand end,
  effect = function(g) g.silent, g.uncalled_card = nil, nil end,
}

rule "whom-to-catch" {
  text = "Only another player's missing call can be caught.",
  on = "catch",
  check = function(g, move)
    if not catchable(g) or g.silent == move.seat then return "There is nobody to catch." end
  end,
}

rule "caught" {
  text = "A player who is caught draws {catch_penalty} cards.",
  on = "catch",
  effect = function(g, move)
    g:tell(move.seat .. " catches " .. g.silent .. ", who did not call.")
    g.silent:draw(g.catch_penalty)
    g.silent = nil
  end,
}
