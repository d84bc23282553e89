library { fits = "president", text = "For President: wild cards join a set of any rank." }
-- A house rule that uses this makes some cards wild: become = { joins_any_set = true }

local lists = use "lists"
local order = use "low-beats-high"

replace "play" { text = "Lay one or more cards of a rank, with any wild cards.", takes = some_cards { max = 4 } }

local function plain_cards(move) return lists.keep(move.cards, function(card) return not card.joins_any_set end) end

local function is_mixed(cards)
  return lists.find(cards, function(card) return card.rank ~= cards[1].rank end)
end

rule "one-rank" {
  text = "The cards of a set are of one rank, but for any wild cards that join them.",
  on = "play",
  when = function(g, move) return is_mixed(move.cards) end,
  check = function(g, move)
    local plain = plain_cards(move)
    if #plain == 0 or is_mixed(plain) then return "A set is of one rank, with any wild cards." end
  end,
}

rule "wild-rank" {
  text = "A wild card takes the rank of the set that it joins. Alone, it keeps its own.",
  on = "play", waives = { "higher-rank", "lower-rank" },
  when = function(g, move) return g.ahead and is_mixed(move.cards) end,
  check = function(g, move) return order.rank_refusal(g, plain_cards(move)[1] or move.cards[1]) end,
}

rule "wilds-under" {
  text = "Wild cards lie under the others, so the top card shows the rank to beat.",
  on = "play",
  when = function(g, move) return is_mixed(move.cards) end,
  effect = function(g, move) g:move(plain_cards(move), g.table) end,
}
