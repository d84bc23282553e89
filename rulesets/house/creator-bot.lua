houserule {
  text = "The creator is a bot that changes the rules in secret, and tells all at the end. Watch what the others get away with.",
  lasting = true,
}
-- This comes with --creator bot, and does nothing at any other table.

local lists = use "lists"
local ideas = use "ideas"

setting "pace" { text = "Turns between the creator's changes, on average.", min = 1, default = function(seats) return 10 * seats end }
setting "spite" { text = "Out of 100 new rules, how many are aimed at whoever leads.", default = 40, min = 0, max = 100 }
setting "whims" { text = "The most rules that the creator keeps at once.", default = 7, min = 1, max = 20 }
setting "stamina" { text = "Turns before the creator calls a last round. 0 is never.", min = 0, default = function(seats) return 50 * seats end }

var "decrees" { text = "The names of the creator's rules, oldest first.", default = "" }
var "next_change" { text = "The earliest turn for the creator's next change.", default = 0 }
var "untried_rule" { text = "The name of the creator's newest rule, until it has applied to a move. A ban never counts as applied." }
var "blocking" { text = "Whether somebody has had to pass since the creator's last change." }
var "secrets_off" { text = "True for a moment, to find which cards go without the creator's help." }
var "plain_cards" { text = "The cards of the seat on turn that go without the creator's help." }
var "secret_card" { text = "If the seat on turn has no plain card, one that a secret rule allows." }
var "wrong_tries" { text = "Cards that the seat on turn has tried in vain.", default = 0, reset = "turn" }

local CARD_WORTH = 10 -- in points, when a short hand is weighed against a good score
local TRIES_BEFORE_HELP = 3

local function standing(g, seat) return (g.low_wins and -seat.score or seat.score) - CARD_WORTH * seat.hand.count end

--- The one seat that stands better than all the others, if there is one.
local function leader(g)
  local best, rating = lists.best(g.seats, function(seat) return standing(g, seat) end)
  local tied = lists.keep(g.seats, function(seat) return standing(g, seat) == rating end)
  return #g.seats > 1 and #tied == 1 and best or nil
end

local function loosens(idea) return idea.allow end
local function is_harsh(idea) return not ideas.is_kind(idea) end

-- An optional change is skipped if it would leave the player on turn with no move.
local function change_in_secret(g, line) g:amend(line, { secret = true, optional = true }) end

--- The ideas that the creator has made into rules and that are still in force, oldest first.
local function own_ideas(g)
  local made = {}
  for name in g.decrees:gmatch("%S+") do
    made[#made + 1] = lists.find(ideas.all(), function(idea) return idea.name == name and ideas.in_force(g, idea) end)
  end
  return made
end

--- Picks an idea that is not in force. If the game has ideas that loosen it, more than half of the creator's rules do,
--- and so does any rule that is made while the table is blocking.
local function pick_idea(g, made, spiteful)
  local fresh = ideas.fresh(g)
  local must_loosen = g.blocking or 2 * #lists.keep(made, loosens) <= #made + 1
  local idea = must_loosen and g:random(lists.keep(fresh, loosens))
  if not idea and spiteful then idea = g:random(lists.keep(fresh, is_harsh)) end
  return idea or g:random(fresh)
end

--- Makes a rule from a new idea, and gives the idea. The rule stays if this file is dropped, hence the `g:has`.
local function make_rule(g, made)
  local spiteful = g:random(100) <= g.spite
  local idea = pick_idea(g, made, spiteful)
  if not idea then return nil end
  change_in_secret(g, ideas.line(g, idea, spiteful and leader(g), {
    unless = 'g:has("secrets_off") and g.secrets_off',
    on_use = ('if g:has("untried_rule") and g.untried_rule == %q then g.untried_rule = nil end'):format(idea.name),
  }))
  return idea
end

--- The oldest rule that does not loosen the game goes first, so that what a player has worked out stays useful.
local function place_to_withdraw(made)
  for place, idea in ipairs(made) do
    if not loosens(idea) then return place end
  end
  return 1
end

local function is_time_for_a_change(g)
  local extra_wait = g.untried_rule and not g.blocking and math.floor(g.pace / 2) or 0
  return g.host_is_bot and g.turns >= g.next_change + extra_wait
end

rule "meddle" {
  text = "About every {pace} turns the creator makes one rule, or withdraws one once it has {whims}. It waits longer "
    .. "while its newest rule has not come up. It loosens more than it tightens, and aims {spite} rules in 100 at whoever leads.",
  on = "turn_start",
  when = is_time_for_a_change,
  after = function(g)
    local made, names = own_ideas(g), {}
    local idea = #made < g.whims and make_rule(g, made)
    if idea then
      made[#made + 1] = idea
    elseif #made > 0 then
      change_in_secret(g, "drop " .. table.remove(made, place_to_withdraw(made)).name)
    end
    for i, kept in ipairs(made) do names[i] = kept.name end
    g.decrees = table.concat(names, " ")
    g.untried_rule, g.blocking = idea and idea.name or nil, nil
    local spread = math.floor(g.pace / 5)
    g.next_change = g.turns + g.pace - spread + g:random(2 * spread + 1) - 1
  end,
}

rule "notice-blocking" {
  text = "When a player passes in a shedding game, the creator's next rule loosens the game, and it waits no longer than usual.",
  on = "pass?",
  when = function(g) return g.host_is_bot and g:has("shedding") end,
  after = function(g) g.blocking = true end,
}

local function playable_cards(seat) return seat.hand:all(function(card) return seat:can("play", card) end) end

--- Whether the seat on turn can play, but only because of a secret rule.
local function only_secrets_go(g) return g.secret_card and g.turn:can("play", g.secret_card) end

rule "plain-cards" {
  text = "The creator notes which cards of the player on turn would go without its help.",
  on = "settle",
  when = function(g) return g.host_is_bot and g:has("play") end,
  after = function(g)
    local seat = g.turn
    g.secrets_off = true
    local plain = playable_cards(seat)
    g.secrets_off = nil
    g.plain_cards, g.secret_card = plain, #plain == 0 and playable_cards(seat)[1] or nil
  end,
}

-- To refuse these moves would tell the player that a secret rule lets a card go.
rule "no-duty-to-know" {
  text = "Nobody has to play a card that only a secret rule allows. They may draw, or pass if they cannot draw.",
  on = { "draw?", "pass?" }, waives = { "must-play?", "pass-last?" },
  when = function(g, move) return only_secrets_go(g) and not (move.action == "pass" and move.seat:can("draw")) end,
}

rule "wild-all-the-same" {
  text = "A card that only a secret rule allows does not hold a wild back.",
  on = "play?", waives = "wild-last-resort?",
  when = function(g, move)
    return g.plain_cards and lists.find(g.plain_cards, function(card) return card == move.card end)
  end,
}

--- Whether a seat can go on only by a secret rule. In a shedding game it can always draw or pass instead.
local function needs_a_secret(g, seat) return seat == g.turn and only_secrets_go(g) and not g:has("shedding") end

rule "count-tries" {
  text = "The creator counts the wrong tries of a player who can go on only by a secret rule.",
  on = "refused",
  when = function(g, move) return move.verb == "play" and needs_a_secret(g, move.seat) end,
  effect = function(g) g.wrong_tries = g.wrong_tries + 1 end,
}

-- Without this, a player of The Game might have to try every card on every pile.
rule "point" {
  text = "If a player can go on only by a secret rule, has tried " .. TRIES_BEFORE_HELP .. " cards in vain and then gives up, "
    .. "the creator points at a card.",
  on = "refused",
  when = function(g, move) return move.verb ~= "play" and g.wrong_tries >= TRIES_BEFORE_HELP and needs_a_secret(g, move.seat) end,
  effect = function(g, move) g:tell("The creator sighs, and points at your " .. g.secret_card .. ".", move.seat) end,
}

-- Looser rules make for lower scores, so a match would otherwise last several times as long.
rule "last-round" {
  text = "After {stamina} turns of a match, the creator lowers the target so that the next round is the last.",
  on = "round_start",
  when = function(g) return g.host_is_bot and g:has("target") and g.stamina > 0 and g.turns >= g.stamina end,
  after = function(g)
    local _, highest = lists.best(g.seats, function(seat) return seat.score end)
    g:tell("The creator yawns: this is the last round.")
    change_in_secret(g, "set target " .. math.max(highest, 1))
  end,
}
