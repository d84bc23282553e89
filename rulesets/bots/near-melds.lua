library { text = "For the bots of rummy games: how many other cards could share a meld with a card." }

return function(card, cards)
  local rank, suit, value, count = card.rank, card.suit, card.value, 0
  for _, other in ipairs(cards) do
    local in_run = other.suit == suit and math.abs(other.value - value) <= 2
    if other ~= card and (other.rank == rank or in_run) then count = count + 1 end
  end
  return count
end
