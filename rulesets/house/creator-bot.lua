houserule {
  text = "The creator is a bot. It makes, changes and withdraws rules in secret, and tells all at the end. Start with --creator bot.",
  lasting = true,
}

local lists = use "lists"
local ideas = use "ideas"

setting "pace" { text = "Turns between the creator's changes, on average.", min = 1, default = function(seats) return 2 * seats end }
setting "spite" { text = "Out of 100 changes, how many are aimed at whoever leads.", default = 40, min = 0, max = 100 }
setting "whims" { text = "The most rules that the creator keeps at once.", default = 5, min = 1, max = 20 }
setting "patience" { text = "Refusals in a turn before the creator points at a card. 0 is never.", default = 2, min = 0 }

var "refusals" { default = 0, reset = "turn" }

local CARD_WORTH = 10 -- in points, when a short hand is weighed against a good score

local function standing(g, seat) return (g.low_wins and -seat.score or seat.score) - CARD_WORTH * seat.hand.count end

--- The one seat that stands best, or nil.
local function leader(g)
  local best, rating = lists.best(g.seats, function(seat) return standing(g, seat) end)
  local level = lists.keep(g.seats, function(seat) return standing(g, seat) == rating end)
  return #g.seats > 1 and #level == 1 and best or nil
end

local function loosens(idea) return idea.allow end
local function is_harsh(idea) return not ideas.is_kind(idea) end

-- An optional change is passed over if it would leave the player on turn with no move.
local function decree(g, line) g:amend(line, { secret = true, optional = true }) end

--- Makes a rule. If the idea is in force already, this changes it.
local function invent(g, made)
  local usable = lists.keep(ideas.usable(g), function(idea) return idea.x or not ideas.in_force(g, idea) end)
  local spiteful = g:random(100) <= g.spite
  local idea
  if 2 * #lists.keep(made, loosens) <= #made then idea = g:random(lists.keep(usable, loosens)) end
  if spiteful then idea = idea or g:random(lists.keep(usable, is_harsh)) end
  idea = idea or g:random(usable)
  if idea then decree(g, ideas.line(g, idea, spiteful and leader(g))) end
end

rule "meddle" {
  text = "About every {pace} turns the creator makes, changes or withdraws a rule. It keeps up to {whims}, loosens more than it tightens, "
    .. "and aims {spite} changes in 100 at whoever leads.",
  on = "turn_start",
  when = function(g) return g.host_is_bot end,
  after = function(g)
    local made = ideas.made(g)
    if #made >= math.min(2, g.whims) and g:random(g.pace) > 1 then return end
    if #made >= g.whims then decree(g, "drop " .. g:random(made).name) else invent(g, made) end
  end,
}

rule "point" {
  text = "After {patience} refusals in one turn, the creator points at a card that goes, without saying why.",
  on = "refused",
  when = function(g, move) return g.host_is_bot and g.patience > 0 and move.seat == g.turn and g:has("play") end,
  effect = function(g, move)
    g.refusals = g.refusals + 1
    if g.refusals < g.patience then return end
    local card = g:random(move.seat.hand:all(function(card) return move.seat:can("play", card) end))
    g:tell(card and "The creator sighs, and points at your " .. card .. "." or "The creator smiles: no card of yours goes.", move.seat)
  end,
}
