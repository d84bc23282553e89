houserule { title = "Nomic", text = "On your turn, type any change of rules to propose it. It takes a majority." }

setting "majority" {
  text = "Votes that a change needs, its proposer's included.", min = 1,
  default = function(seats) return math.floor(seats / 2) + 1 end,
}

-- A creator's changes, and those that a rule asks for (a rule card, say), are not proposals.
local function is_proposal(g, change) return change.seat and change.by and change.by ~= g.host end

--- Everyone but the proposer, from the proposer's left.
local function voters(g, proposer)
  local seats = {}
  for n = 1, #g.seats - 1 do seats[n] = proposer:plus(n) end
  return seats
end

local function count(votes, word)
  local n = 0
  for _, vote in pairs(votes) do
    if vote == word then n = n + 1 end
  end
  return n
end

rule "right-to-propose" {
  text = "Every player may propose changes, even at a table with a creator.",
  on = "amend", waives = "only-the-creator?",
  when = is_proposal,
}

rule "propose-in-turn" {
  text = "A player proposes only on their own turn, unless the table is stuck.",
  on = "amend",
  when = is_proposal,
  check = function(g, change)
    if change.seat ~= g.turn and g.turn:can() then return "You may propose a change only on your own turn." end
  end,
}

rule "vote" {
  text = "The others vote, until a proposal has {majority} votes or cannot get them. This rule can be changed like any other.",
  on = "amend",
  when = is_proposal,
  effect = function(g, change)
    local function passes(votes) return 1 + count(votes, "yes") >= g.majority end -- the proposer is in favor
    local function fails(votes) return #g.seats - count(votes, "no") < g.majority end

    g:tell(change.seat .. " proposes: " .. change.text)
    local votes = g:ask_all(voters(g, change.seat), "In favor?", a_word { name = "vote", from = { "yes", "no" } }, {
      decided = function(so_far) return passes(so_far) or fails(so_far) end,
    })
    if not passes(votes) then g:reject("The proposal fails: it needed " .. g.majority .. " votes.") end
  end,
}

rule "reachable-majority" {
  text = "A change cannot need more votes than there are seats.",
  on = "validate",
  check = function(g)
    if g.majority > #g.seats then return "A majority can be at most " .. #g.seats .. " here, or nothing could ever pass." end
  end,
}
