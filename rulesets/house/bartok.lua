houserule { title = "Bartok", text = "Whoever wins a round makes one new rule." }

local lists = use "lists"
local ideas = use "ideas"

setting "in_secret" { text = "Whether the winner's rule is kept from the others.", default = false }

var "lawmaker" { text = "The seat that has a rule to make." }
var "opening_score" { text = "A seat's total when the round began.", per = "seat", default = 0 }

local SUGGESTIONS = 3

--- A few rules for a bot to pick from. They are new ones, unless every idea is in force already.
local function suggestions(g)
  local pool, lines = ideas.fresh(g), {}
  if #pool == 0 then pool = ideas.usable(g) end
  while #pool > 0 and #lines < SUGGESTIONS do lines[#lines + 1] = ideas.line(g, table.remove(pool, g:random(#pool))) end
  return lines
end

rule "needs-rounds" {
  text = "This is for games of several rounds.",
  on = "validate",
  check = function(g)
    if g:has("target") or g:has("rounds.deal-moves-left") then return end
    return "The winner of a round makes a rule for the next, and " .. g.game .. " has only one round."
  end,
}

rule "note-totals" {
  text = "The totals are noted as a round starts.",
  on = { "round_start", "adopt" },
  effect = function(g)
    for _, seat in ipairs(g.seats) do seat.opening_score = seat.score end
  end,
}

rule "round-winner" {
  text = "A round that nobody wins outright goes to the best score in it, and a tie to the earlier seat.",
  on = "standings",
  effect = function(g, round)
    local function gain(seat) return (seat.score - seat.opening_score) * (g.low_wins and -1 or 1) end
    g.lawmaker = round.winner or lists.best(g.seats, gain)
  end,
}

rule "make-a-rule" {
  text = "Before the first turn of the next round, the winner makes one change of rules. A bot picks from the game's ideas.",
  on = "turn_start",
  when = function(g) return g.lawmaker end,
  after = function(g)
    local seat = g.lawmaker
    g.lawmaker = nil
    g:tell(seat .. " won the round, and makes a " .. (g.in_secret and "secret " or "") .. "rule.")
    local line = g:ask(seat, "What is your rule?", a_rule { from = suggestions(g) }, { private = g.in_secret })
    if line then g:amend(line, { by = seat, secret = g.in_secret }) end
  end,
}
