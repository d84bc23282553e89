library { text = "Shares out what was staked, so that nobody wins more from a player than they matched." }
-- `use "side-pots"` gives one function. It takes a list of the players' stakes, and one of their strengths, with false for
-- a player who folded. It gives the list of what each gets. Odd chips go singly to the winners who are listed first.

--- The places in the list of the strongest players who staked more than `floor`, and the least of their stakes.
local function strongest(stakes, strengths, floor)
  local places, best, least
  for place = 1, #stakes do
    local stake, strength = stakes[place], strengths[place]
    if strength and stake > floor then
      if strength == best then
        places[#places + 1], least = place, math.min(least, stake)
      elseif not best or strength > best then
        places, best, least = { place }, strength, stake
      end
    end
  end
  return places, least
end

return function(stakes, strengths)
  local shares, floor = {}, 0
  local winners, cap = strongest(stakes, strengths, floor)
  while winners do
    local pot = 0
    for place = 1, #stakes do
      if stakes[place] > floor then pot = pot + math.min(stakes[place], cap) - floor end
    end
    for i = 1, #winners do
      shares[winners[i]] = (shares[winners[i]] or 0) + math.ceil((pot - i + 1) / #winners)
    end
    floor = cap
    winners, cap = strongest(stakes, strengths, floor)
  end
  for place = 1, #stakes do -- what nobody matched goes back
    shares[place] = (shares[place] or 0) + math.max(0, stakes[place] - floor)
  end
  return shares
end
