library { text = "Bots for Palace.", fits = "palace" }

local lists = use "lists"

local SPECIAL = { ["2"] = 15, ["10"] = 16 }

local function strength(card) return SPECIAL[card.rank] or card.value end

local function worth(move)
  if move.action == "trade" then return strength(move.card) - strength(move.other) - 0.5 end
  if move.action == "take" then return -100 end
  if move.action ~= "play" then return 0 end
  local card = move.cards[1]
  return -strength(card) + (SPECIAL[card.rank] and -#move.cards or #move.cards) / 10
end

bot "greedy" {
  text = "Lays its best cards face up, plays all of its lowest rank that goes, and saves twos and tens.",
  choose = function(g, moves, me, question)
    if question then return g:random(moves) end
    -- Bots that always chose alike could hand the same cards round for ever.
    local plays = lists.keep(moves, function(move) return move.action == "play" end)
    if #plays > 0 and g.turns > 200 and g:random(4) == 1 then return g:random(plays) end
    return (lists.best(moves, worth))
  end,
}
