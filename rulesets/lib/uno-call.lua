library { text = "Calling \"uno\" on going down to one card, and catching those who do not." }

use "shedding"

setting "catch_penalty" { text = "Cards that being caught costs.", default = 2, max = 20 }

action "uno" { text = "Call out, just before or after you go down to one card.", tells = "{seat} calls: Uno!" }
action "catch" { text = "Catch a player who went down to one card without calling.", tells = false }

var "caller" { text = "The seat that has called in this turn.", reset = "turn", seen = "all", label = false }
var "silent" { text = "The seat that has just gone down to one card without calling.", reset = "round", seen = "all", label = false }

--- The seat that can be caught. It may have gained cards since it fell silent.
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
    if seat ~= g.turn or seat.hand.count ~= 2 or not seat:can("play") then return "Call only as you go down to one card." end
    if g.caller == seat then return "You have called already." end
  end,
}

rule "call" {
  text = "A player who has called cannot be caught.",
  on = "uno",
  effect = function(g, move)
    if catchable(g) == move.seat then g.silent = nil else g.caller = move.seat end
  end,
}

rule "missed-call" {
  text = "Whoever plays down to one card without calling can be caught, until the next play, draw or pass.",
  on = { "play", "draw", "pass", "adopt" },
  after = function(g, move)
    local forgot = move.action == "play" and move.seat.hand.count == 1 and g.caller ~= move.seat
    g.silent = forgot and move.seat or nil
  end,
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
