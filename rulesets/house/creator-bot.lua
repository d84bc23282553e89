houserule {
  text = "The creator is a bot that changes the rules in secret, and tells all at the end. Watch what the others get away with.",
  lasting = true,
}
-- This comes with --creator bot, and does nothing at any other table.

local lists = use "lists"
local ideas = use "ideas"

setting "pace" { text = "Turns between the creator's changes, on average.", min = 1, default = function(seats) return 5 * seats end }
setting "spite" { text = "Out of 100 new rules, how many are aimed at whoever leads.", default = 40, min = 0, max = 100 }
setting "whims" { text = "The most rules that the creator keeps at once.", default = 5, min = 1, max = 20 }
setting "stamina" { text = "Turns before the creator calls a last round. 0 is never.", min = 0, default = function(seats) return 50 * seats end }

var "decrees" { text = "The names of the creator's rules, oldest first.", default = "" }
var "next_change" { text = "The turn of the creator's next change.", default = 0 }

local OPENING_RULES = 2
local CARD_WORTH = 10 -- in points, when a short hand is weighed against a good score

local function standing(g, seat) return (g.low_wins and -seat.score or seat.score) - CARD_WORTH * seat.hand.count end

--- The one seat that stands better than all the others, if there is one.
local function leader(g)
  local best, rating = lists.best(g.seats, function(seat) return standing(g, seat) end)
  local level = lists.keep(g.seats, function(seat) return standing(g, seat) == rating end)
  return #g.seats > 1 and #level == 1 and best or nil
end

local function loosens(idea) return idea.allow end
local function is_harsh(idea) return not ideas.is_kind(idea) end

-- An optional change is passed over if it would leave the player on turn with no move.
local function decree(g, line) g:amend(line, { secret = true, optional = true }) end

--- The creator's own ideas that are in force, oldest first.
local function decrees(g)
  local made = {}
  for name in g.decrees:gmatch("%S+") do
    made[#made + 1] = lists.find(ideas.all(), function(idea) return idea.name == name and ideas.in_force(g, idea) end)
  end
  return made
end

--- Picks an idea that is not in force. At least half of the creator's rules loosen the game.
local function invent(g, made, spiteful)
  local fresh = lists.keep(ideas.fresh(g), function(idea) return not lists.find(made, function(other) return other == idea end) end)
  local too_tight = 2 * #lists.keep(made, loosens) <= #made + 1
  return too_tight and g:random(lists.keep(fresh, loosens)) or spiteful and g:random(lists.keep(fresh, is_harsh)) or g:random(fresh)
end

--- Makes one change, and keeps `made` up to date.
local function meddle(g, made)
  local spiteful = g:random(100) <= g.spite
  local oldest = #made >= g.whims and table.remove(made, 1)
  local idea = oldest and oldest.x and g:random(3) == 1 and oldest or invent(g, made, spiteful)
  if idea then
    decree(g, ideas.line(g, idea, spiteful and leader(g)))
    made[#made + 1] = idea
  end
  if oldest and oldest ~= idea then decree(g, "drop " .. oldest.name) end
end

rule "meddle" {
  text = "About every {pace} turns the creator makes a rule. Once it has {whims}, it changes or withdraws the oldest. "
    .. "It loosens more than it tightens, and aims {spite} rules in 100 at whoever leads.",
  on = "turn_start",
  when = function(g) return g.host_is_bot and g.turns >= g.next_change end,
  after = function(g)
    local made, names = decrees(g), {}
    for _ = 1, #made == 0 and math.min(OPENING_RULES, g.whims) or 1 do meddle(g, made) end
    for i, idea in ipairs(made) do names[i] = idea.name end
    g.decrees = table.concat(names, " ")
    g.next_change = g.turns + math.floor(g.pace / 2) + g:random(g.pace)
  end,
}

-- Without this, a player who must play would have to try a whole hand, card by card.
rule "point" {
  text = "When a player is refused another move while a card of theirs goes, the creator points at one, without saying why.",
  on = "refused",
  when = function(g, move) return g.host_is_bot and move.verb ~= "play" and g:has("play") and move.seat:can("play") end,
  effect = function(g, move)
    local card = g:random(move.seat.hand:all(function(card) return move.seat:can("play", card) end))
    if card then g:tell("The creator sighs, and points at your " .. card .. ".", move.seat) end
  end,
}

-- Looser rules make for lower scores, so a match would otherwise last several times as long.
rule "last-round" {
  text = "After {stamina} turns of a match, the creator lowers the target so that the next round is the last.",
  on = "round_start",
  when = function(g) return g.host_is_bot and g:has("target") and g.stamina > 0 and g.turns >= g.stamina end,
  after = function(g)
    local _, highest = lists.best(g.seats, function(seat) return seat.score end)
    g:tell("The creator yawns: this is the last round.")
    decree(g, "set target " .. math.max(highest, 1))
  end,
}
