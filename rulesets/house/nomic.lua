houserule { title = "Nomic", text = "On your turn, type any change of rules to propose it. It takes a majority." }

setting "majority" {
  text = "Votes that a change needs, its proposer's included.", min = 1,
  default = function(seats) return math.floor(seats / 2) + 1 end,
}

-- A creator's changes, and those that a rule asks for (a rule card, say), are not proposals.
local function is_proposal(g, change) return change.seat and change.by and change.by ~= g.host end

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
  text = "The others vote in turn, until a proposal has {majority} votes or cannot get them. This rule can be changed like any other.",
  on = "amend",
  when = is_proposal,
  effect = function(g, change)
    local in_favor, against = 1, 0
    g:tell(change.seat .. " proposes: " .. change.text)
    while in_favor < g.majority and #g.seats - against >= g.majority do
      local vote = g:ask(change.seat:plus(in_favor + against), "In favor?", a_word { name = "vote", from = { "yes", "no" } })
      if vote == "yes" then in_favor = in_favor + 1 else against = against + 1 end
    end
    if in_favor < g.majority then g:reject("The proposal fails: it needed " .. g.majority .. " votes.") end
  end,
}

rule "reachable-majority" {
  text = "A change cannot need more votes than there are seats.",
  on = "validate",
  check = function(g)
    if g.majority > #g.seats then return "A majority can be at most " .. #g.seats .. " here, or nothing could ever pass." end
  end,
}
