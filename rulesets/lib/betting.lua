library { text = "Betting, as in poker: check, bet, call, raise and fold, with side pots." }
-- A seat's score is its chips. A game that uses this:
--   sets `g.least_bet` in each round, and makes forced bets with `g:raise("blind", seat, chips)`;
--   starts the first betting round with `betting.start(g, seat)`, from that seat's left, and later ones with `g:raise("bet_passes", seat)`;
--   deals on, or ends the round, on the event "bets_made";
--   calls `betting.pay_out(g, strength)` on "score", with a function that rates a seat's hand at a showdown.

local lists = use "lists"
local share = use "side-pots"
local rounds = use "rounds"

local betting = {}
local max, min = math.max, math.min
local QUIET = { quiet = true } -- chips are told as bets, not as points

setting "pot_limit" { text = "Whether a bet or raise is limited to the size of the pot, after calling.", default = false }

var "least_bet" { text = "The smallest bet or raise.", default = 1, seen = "all", label = false }
var "price" { text = "What each player must have bet in this betting round.", default = 0, reset = "round", seen = "all", label = false }
var "full_raise" { text = "The largest increase of this betting round, or the smallest bet if that is more.", default = 1, reset = "round", seen = "all", label = false }
var "bet" { text = "Chips put in during this betting round.", per = "seat", default = 0, reset = "round", seen = "all" }
var "stake" { text = "Chips put in during this round.", per = "seat", default = 0, reset = "round", seen = "all", label = false }

-- These could be worked out from the amounts. But rules that ask only yes or no are much quicker in a playtest.
var "all_in" { text = "Whether all of the seat's chips are in the pot.", per = "seat", default = false, reset = "round", seen = "all", label = false }
var "acted" { text = "Whether the seat has acted in this betting round.", per = "seat", default = false, reset = "round", seen = "all", label = false }
var "owes" { text = "Whether the seat's bet is below the price.", per = "seat", default = false, reset = "round", seen = "all", label = false }
var "fell_short" { text = "Whether someone went all in for less than a blind or a full raise.", default = false, reset = "round", seen = "all", label = false }

event "blind" { text = "A player must bet, without a choice.", fields = { "number" } }
event "winnings" { text = "A player is due chips from the pot.", fields = { "number" } }
event "bet_passes" { text = "The betting goes on from the left of this seat." }
event "bets_made" { text = "A betting round is over, and several players are still in." }

--- The first seat after this one that is still in and passes a test, or nil. It may be the same seat.
local function first_after(g, seat, test)
  for _ = 1, #g.seats do
    seat = seat.next
    if test(g, seat) then return seat end
  end
end

local function has_chips(_, seat) return not seat.all_in end
local function alone_with_chips(g, seat) return first_after(g, seat, has_chips) == seat end

function betting.pot(g) return lists.sum(g.seats, function(seat) return seat.stake end) end

--- What it costs the seat to call.
function betting.owed(g, seat) return max(0, min(g.price - seat.bet, seat.score)) end

--- Brings the seat's bet up to a total, or as near as its chips allow. Gives what it paid.
function betting.put_in(g, seat, total)
  local bet, left = seat.bet, seat.score
  local chips = total - bet
  if chips >= left then chips, seat.all_in = max(0, left), true end
  g:score(seat, -chips, QUIET)
  seat.bet = bet + chips
  seat.stake = seat.stake + chips
  return chips
end

local function must_act(g, seat)
  if seat.all_in or seat.acted and not seat.owes then return false end
  if not alone_with_chips(g, seat) then return true end
  if not g.fell_short then return seat.owes end
  return lists.find(g.seats_in, function(other) return other.bet > seat.bet end) -- it may be that nobody paid the price
end

--- Starts the first betting round, from the left of a seat. It is for "round_start", after the blinds.
function betting.start(g, after)
  g.full_raise, g.phase = g.least_bet, g.price > 0 and "raising" or "opening"
  for _, seat in ipairs(g.seats) do seat.owes = seat.bet < g.price end
  local seat = first_after(g, after, must_act)
  if seat then g.turn = seat else g:raise("bets_made", g.turn) end
end

--- Shares the pots among the seats that are still in. Odd chips go from the dealer's left.
function betting.pay_out(g, strength)
  local dealer, unopposed, stakes, strengths = g.dealer, #g.seats_in == 1, {}, {}
  for place = 1, #g.seats do
    local seat = dealer:plus(place)
    stakes[place] = seat.stake
    strengths[place] = not seat.out and (unopposed and 0 or strength(seat))
  end
  for place, chips in ipairs(share(stakes, strengths)) do
    if chips > 0 then g:raise("winnings", dealer:plus(place), chips) end
  end
end

local function least(g, move)
  local price, seat = g.price, move.seat
  return max(price + 1, min(price + g.full_raise, seat.bet + seat.score))
end

local function greatest(g, move)
  local seat = move.seat
  if not g.pot_limit then return seat.bet + seat.score end
  return min(seat.bet + seat.score, max(least(g, move), g.price + betting.pot(g) + betting.owed(g, seat)))
end

local AMOUNT = a_number { min = least, max = greatest, empty = "You have too few chips to raise: call or fold." }

action "check" { text = "Stay in, when you owe nothing.", tells = "{seat} checks." }
action "call" { text = "Match the price, or go all in if you are short.", tells = "{seat} calls." }
action "fold" { text = "Give up this hand.", tells = "{seat} folds." }
action "bet" { text = "Open the betting.", takes = AMOUNT, tells = "{seat} bets {number}." }
action "raise" { text = "Raise to this total for the betting round.", takes = AMOUNT, tells = "{seat} raises to {number}." }

phase "opening" { text = "The first to put chips in bets.", allows = "bet" }
phase "raising" { text = "A raise tops a bet by at least the largest increase so far, unless it is all in.", allows = "raise" }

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
    local owes = move.seat.owes
    if owes and move.action == "check" then return "There is a bet to match: call, raise or fold." end
    if not owes and move.action ~= "check" then return "You owe nothing, so you can check." end
  end,
}

rule "reopening" {
  text = "Whoever has acted may raise only if the price has since risen by a full raise.",
  on = "raise",
  check = function(g, move)
    if g.fell_short and move.seat.acted and g.price - move.seat.bet < g.full_raise then return "There has been no full raise since you acted: call or fold." end
  end,
}

rule "someone-to-match" {
  text = "The only player with chips left in a hand cannot bet or raise.",
  on = { "bet", "raise" },
  check = function(g, move) if alone_with_chips(g, move.seat) then return "Everyone else is all in." end end,
}

rule "post-blind" {
  text = "A blind sets the price, even if its player has too few chips for it.",
  on = "blind",
  effect = function(g, blind)
    local posted = betting.put_in(g, blind.seat, blind.number)
    g:tell(blind.seat .. " posts " .. posted .. ".")
    g.price = blind.number
    if posted < blind.number then g.fell_short = true end
  end,
}

rule "new-price" {
  text = "A bet or raise sets a new price.",
  on = { "bet", "raise" },
  effect = function(g, move)
    local increase = move.number - g.price
    if increase < g.full_raise then g.fell_short = true else g.full_raise = increase end
    g.price = move.number
  end,
  after = function(g)
    g.phase = "raising"
    for _, seat in ipairs(g.seats) do seat.owes = true end
  end,
}

rule "pay-in" {
  text = "A call, bet or raise puts chips in the pot.",
  on = { "call", "bet", "raise" },
  effect = function(g, move) betting.put_in(g, move.seat, g.price) end,
  after = function(g, move) if move.seat.all_in then g:tell(move.seat .. " is all in.") end end,
}

rule "folding" {
  text = "Whoever folds is out of the hand, and their chips stay in the pot.",
  on = "fold",
  effect = function(_, move) move.seat.out = "round" end,
}

rule "next-to-act" {
  text = "After each move the betting passes on. The last player in wins the hand.",
  on = { "check", "call", "fold", "bet", "raise" },
  after = function(g, move)
    move.seat.acted, move.seat.owes = true, false
    local following = move.seat.next
    if following.next == following then return g:end_round(following) end
    g:raise("bet_passes", move.seat)
  end,
}

rule "until-matched" {
  text = "Betting goes left until everyone has acted and matched the price, or is all in.",
  on = "bet_passes",
  effect = function(g, passed)
    local seat = first_after(g, passed.seat, must_act)
    if seat then g:end_turn(seat) else g:raise("bets_made", g.turn) end
  end,
}

rule "fresh-price" {
  text = "The next betting round starts from nothing.",
  on = "bets_made",
  effect = function(g)
    g.price, g.full_raise, g.fell_short, g.phase = 0, g.least_bet, false, "opening"
    for _, seat in ipairs(g.seats) do seat.bet, seat.acted, seat.owes = 0, false, false end
  end,
}

rule "take-winnings" {
  text = "Winnings join a player's chips.",
  on = "winnings",
  effect = function(g, won)
    g:score(won.seat, won.number, QUIET)
    g:tell(won.seat .. " takes " .. won.number .. " from the pot.")
  end,
}

rule "empty-pot" {
  text = "No chips stay in the pot after a hand.",
  on = "score",
  after = function(g)
    for _, seat in ipairs(g.seats) do seat.stake, seat.bet = 0, 0 end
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
