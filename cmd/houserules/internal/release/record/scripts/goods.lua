library { text = "What the bazaar trades in." }

offer "cries" { "figs", "dates" }

local goods = { COLORS = { "red", "green", "blue", "yellow" } }

function goods.worth(card) return card.price * 2 + card.weight end

function goods.faces(cards)
  local faces = {}
  for i, card in ipairs(cards) do faces[i] = card.face end
  return "[" .. table.concat(faces, ",") .. "]"
end

return goods
