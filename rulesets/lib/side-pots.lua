library { text = "Shares out what was staked, so that nobody wins more from a player than they matched." }
-- `use "side-pots"` gives one function. It takes a list of players, each { stake = 20, strength = 7 }, with no strength
-- for one who folded. It gives the list of what each gets. Odd chips go singly to the winners who are listed first.

--- The lowest stake above `floor` of a player who has not folded, or nil.
local function next_cap(players, floor)
  local cap
  for _, player in ipairs(players) do
    if player.strength and player.stake > floor then cap = math.min(cap or player.stake, player.stake) end
  end
  return cap
end

--- The places in the list of the strongest players who staked at least `cap`.
local function strongest(players, cap)
  local places, best = {}, nil
  for place, player in ipairs(players) do
    if player.strength and player.stake >= cap then
      if not best or player.strength > best then places, best = {}, player.strength end
      if player.strength == best then places[#places + 1] = place end
    end
  end
  return places
end

return function(players)
  local shares, floor, cap = {}, 0, next_cap(players, 0)
  while cap do
    local pot, winners = 0, strongest(players, cap)
    for _, player in ipairs(players) do pot = pot + math.max(0, math.min(player.stake, cap) - floor) end
    for i, place in ipairs(winners) do
      shares[place] = (shares[place] or 0) + math.floor(pot / #winners) + (i <= pot % #winners and 1 or 0)
    end
    floor, cap = cap, next_cap(players, cap)
  end
  for place, player in ipairs(players) do -- what nobody matched goes back
    shares[place] = (shares[place] or 0) + math.max(0, player.stake - floor)
  end
  return shares
end
