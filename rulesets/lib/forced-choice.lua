library { fits = { "cheat", "six-nimmt" }, text = "For games without passing: a ban gives way when it leaves a player no move." }

local lists = use "lists"

--- The seat that must play a card now.
local function awaited(g)
  if not g:has("chosen") then return g.turn end
  return lists.find(g.seats, function(seat) return seat.chosen.empty end)
end

rule "forced-choice" {
  text = "If the rules leave nobody a move, a player who is due to play a card plays one all the same.",
  on = "settle",
  after = function(g)
    for _ in ipairs(g.seats) do
      local seat = awaited(g)
      if not seat or seat.hand.empty or lists.find(g.seats, function(each) return each:can() end) then return end
      seat:make("play", g:ask(seat, "The rules leave you no card. Which do you play all the same?", a_card {}))
    end
  end,
}
