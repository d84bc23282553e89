game { title = "Market", seats = 3 }
cards { value = range(1, 9), copies = 2, face = "c{value}" }
pile "stall" { seen = "all", spread = true }
setting "most" { default = 1000000000 }
var "coins" { per = "seat", default = 3, seen = "all" }

local function others_with_coins(g, move)
  local seats = {}
  for _, seat in ipairs(g.seats) do
    if seat ~= move.seat and seat.coins > 0 then seats[#seats + 1] = seat end
  end
  return seats
end

local function falling_pairs(_, move)
  local sets = {}
  for _, high in ipairs(move.seat.hand.cards) do
    for _, low in ipairs(move.seat.hand:all { value = high.value - 1 }) do sets[#sets + 1] = { high, low } end
  end
  return sets
end

action "tax" { takes = { a_seat { from = others_with_coins }, a_number { max = function(g, move) return math.min(move.target.coins, g.most) end } } }
action "sell" { takes = some_cards { sets = falling_pairs, text = "two cards in a row" } }

rule "deal" { on = "round_start", effect = function(g) g:deal(4) end }
rule "tax" { on = "tax", effect = function(_, move) move.target.coins = move.target.coins - move.number end }
rule "sell" { on = "sell", effect = function(g, move) g:move(move.cards, g.stall) end }
