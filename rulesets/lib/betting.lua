library { text = "Betting, as in poker: check, bet, call, raise and fold, with side pots." }
-- A seat's score is its chips. A game that uses this:
--   sets `g.least_bet` in each round, and makes forced bets with `betting.put_in(g, seat, chips)` and `g.price`;
--   starts the first betting round with `betting.start(g, seat)`, from that seat's left, and later ones with `betting.go_on`;
--   deals on, or ends the round, on the event "bets_made";
--   calls `betting.pay_out(g, strength)` on "score", with a function that rates a seat's hand.

local lists = use "lists"
local share = use "side-pots"
local rounds = use "rounds"

local betting = {}
local QUIET = { quiet = true } -- chips are told as bets, not as points

setting "pot_limit" { text = "Whether a bet or raise is limited to the size of the pot, after calling.", default = false }

var "least_bet" { text = "The smallest bet or raise.", default = 1, seen = "all", label = false }
var "price" { text = "What each player must have bet in this betting round.", default = 0, reset = "round", seen = "all", label = false }
var "largest_raise" { text = "The largest increase of this betting round.", default = 0, reset = "round", seen = "all", label = false }
var "bet" { text = "Chips put in during this betting round.", per = "seat", default = 0, reset = "round", seen = "all" }
var "stake" { text = "Chips put in during this round.", per = "seat", default = 0, reset = "round", seen = "all", label = false }
var "acted_at" { text = "The price when the seat last acted in this betting round.", per = "seat", reset = "round", seen = "all", label = false }

event "bets_made" { text = "A betting round is over, and several players are still in." }

local function has_chips(seat) return seat.score > 0 end
local function full_raise(g) return math.max(g.largest_raise, g.least_bet) end

local function alone_with_chips(g, seat)
  for _, other in ipairs(g.seats) do
    if other ~= seat and not other.out and has_chips(other) then return false end
  end
  return true
end

function betting.pot(g) return lists.sum(g.seats, function(seat) return seat.stake end) end

--- What it costs the seat to call.
function betting.owed(g, seat) return math.max(0, math.min(g.price - seat.bet, seat.score)) end

--- Bets that many of the seat's chips, or all that it has, and gives how many.
function betting.put_in(g, seat, chips)
  chips = math.max(0, math.min(chips, seat.score))
  g:score(seat, -chips, QUIET)
  seat.bet, seat.stake = seat.bet + chips, seat.stake + chips
  return chips
end

local function must_act(g, seat)
  if seat.out or not has_chips(seat) then return false end
  if alone_with_chips(g, seat) then return lists.find(g.seats_in, function(other) return other.bet > seat.bet end) end
  return not seat.acted_at or seat.bet < g.price
end

local function next_to_act(g, after)
  for places = 1, #g.seats do
    local seat = after:plus(places)
    if must_act(g, seat) then return seat end
  end
end

local function close(g)
  g.price, g.largest_raise = 0, 0
  for _, seat in ipairs(g.seats) do seat.bet, seat.acted_at = 0, nil end
  g:raise("bets_made", g.turn)
end

--- Passes the turn to the first seat after this one that must act. If there is none, the betting round is over.
function betting.go_on(g, after)
  local seat = next_to_act(g, after)
  if seat then g:end_turn(seat) else close(g) end
end

--- The same on "round_start", when there is no turn to end.
function betting.start(g, after)
  local seat = next_to_act(g, after)
  if seat then g.turn = seat else close(g) end
end

--- Shares the pots among the seats that are still in. Odd chips go from the dealer's left.
function betting.pay_out(g, strength)
  local players = {}
  for places = 1, #g.seats do
    local seat = g.dealer:plus(places)
    players[places] = { seat = seat, stake = seat.stake, strength = not seat.out and strength(seat) or nil }
  end
  for place, chips in ipairs(share(players)) do
    local seat = players[place].seat
    g:score(seat, chips, QUIET)
    seat.stake, seat.bet = 0, 0
    if chips > 0 then g:tell(seat .. " takes " .. chips .. " from the pot.") end
  end
end

local function least(g, move) return math.max(1, math.min(g.price + full_raise(g), move.seat.bet + move.seat.score)) end

local function greatest(g, move)
  local all_in = move.seat.bet + move.seat.score
  if not g.pot_limit then return all_in end
  return math.min(all_in, math.max(least(g, move), g.price + betting.pot(g) + betting.owed(g, move.seat)))
end

action "check" { text = "Stay in, when you owe nothing.", tells = "{seat} checks." }
action "call" { text = "Match the price, or go all in if you are short.", tells = "{seat} calls." }
action "fold" { text = "Give up this hand.", tells = "{seat} folds." }
action "bet" { text = "Open the betting.", takes = a_number { min = least, max = greatest }, tells = "{seat} bets {number}." }
action "raise" { text = "Raise to this total for the betting round.", takes = a_number { min = least, max = greatest }, tells = "{seat} raises to {number}." }

status "pot" {
  show = function(g, seat)
    local owed = seat and not seat.out and betting.owed(g, seat) or 0
    return "The pot is " .. betting.pot(g) .. "." .. (owed > 0 and " It costs " .. owed .. " to call." or "")
  end,
}

rule "check-or-call" {
  text = "A player who owes nothing may check. One who owes chips may call or fold.",
  on = { "check", "call", "fold" },
  check = function(g, move)
    local owes = move.seat.bet < g.price
    if owes and move.action == "check" then return "There is a bet to match: call, raise or fold." end
    if not owes and move.action ~= "check" then return "You owe nothing, so you can check." end
  end,
}

rule "bet-or-raise" {
  text = "A bet opens the betting. A raise tops it by at least the largest increase so far, unless it is all in.",
  on = { "bet", "raise" },
  check = function(g, move)
    if move.action == "bet" and g.price > 0 then return "The betting is open already: raise instead." end
    if move.action == "raise" and g.price == 0 then return "There is nothing to raise: bet instead." end
    if move.number <= g.price then return "You have too few chips to raise: call or fold." end
  end,
}

rule "reopening" {
  text = "Whoever has acted may raise only if the price has since risen by a full raise.",
  on = "raise",
  check = function(g, move)
    local before = move.seat.acted_at
    if before and g.price - before < full_raise(g) then return "There has been no full raise since you acted: call or fold." end
  end,
}

rule "someone-to-match" {
  text = "The only player with chips left in a hand cannot bet or raise.",
  on = { "bet", "raise" },
  check = function(g, move) if alone_with_chips(g, move.seat) then return "Everyone else is all in." end end,
}

rule "pay-in" {
  text = "A call, bet or raise puts chips in the pot.",
  on = { "call", "bet", "raise" },
  effect = function(g, move)
    if move.action ~= "call" then g.largest_raise, g.price = math.max(g.largest_raise, move.number - g.price), move.number end
    betting.put_in(g, move.seat, g.price - move.seat.bet)
    if not has_chips(move.seat) then g:tell(move.seat .. " is all in.") end
  end,
}

rule "folding" {
  text = "Whoever folds is out of the hand, and their chips stay in the pot.",
  on = "fold",
  effect = function(_, move) move.seat.out = "round" end,
}

rule "next-to-act" {
  text = "Betting goes left until everyone has acted and matched the price, or is all in. The last player in wins the hand.",
  on = { "check", "call", "fold", "bet", "raise" },
  after = function(g, move)
    move.seat.acted_at = g.price
    if #g.seats_in == 1 then return g:end_round(g.seats_in[1]) end
    betting.go_on(g, move.seat)
  end,
}

rule "out-of-chips" {
  text = "A player with no chips is out. The game ends when one player has them all.",
  on = "standings",
  effect = function(g)
    local players_left = 0
    for _, seat in ipairs(g.seats) do
      if seat.score > 0 then
        players_left = players_left + 1
      elseif seat.out ~= "game" then
        seat.out = "game"
        g:tell(seat .. " has no chips left.")
      end
    end
    if players_left <= 1 then rounds.end_with_best(g) end
  end,
}

return betting
