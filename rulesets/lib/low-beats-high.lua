library { text = "For President: the ranks can be turned over, so that low beats high." }
-- A house rule that uses this sets one of its variables. If both are set, they cancel out.

var "ranks_reversed" { text = "Whether the ranks are reversed until the round ends.", reset = "round", seen = "all", label = false }
var "play_lower" { text = 'Whether they are reversed for the "next set", or "until cleared".', reset = "round", seen = "all", label = false }

local function low_beats_high(g) return not g.ranks_reversed ~= not g.play_lower end

--- The reason that a card's rank does not beat the set on the table, or nil if it does.
local function rank_refusal(g, card)
  local top = g.table.top
  if low_beats_high(g) and card.strength >= top.strength then return "It takes a rank below " .. top.rank .. "." end
  if not low_beats_high(g) and card.strength <= top.strength then return "It takes a rank above " .. top.rank .. "." end
end

status "low-beats-high" {
  show = function(g)
    if low_beats_high(g) then return "But the ranks are reversed: low beats high." end
  end,
}

rule "lower-rank" {
  text = "While the ranks are reversed, a set is beaten only by a lower rank.",
  on = "play", waives = "higher-rank",
  when = function(g) return g.ahead and low_beats_high(g) end,
  check = function(g, move) return rank_refusal(g, move.cards[1]) end,
}

rule "lower-once" {
  text = "An order to play lower is met by the next set.",
  on = "play",
  when = function(g) return g.play_lower == "next set" end,
  effect = function(g) g.play_lower = nil end,
}

rule "lower-lapses" {
  text = "An order to play lower lapses when the table is cleared.",
  on = "settle",
  when = function(g) return g.play_lower and not g.ahead end,
  effect = function(g) g.play_lower = nil end,
}

return { rank_refusal = rank_refusal }
