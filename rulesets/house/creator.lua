houserule {
  text = "The creator may change the rules at any moment, without notice. Name one with --creator NAME.",
  lasting = true,
}
-- With no creator named, everyone at the table counts as one, and changes are announced.

rule "only-the-creator" {
  text = "Nobody but the creator may change the rules.",
  on = "amend",
  when = function(g, change) return g.host and change.by end,
  check = function(g, change)
    if change.by ~= g.host then return "Only " .. g.host .. " may change the rules." end
  end,
}

rule "without-notice" {
  text = "The players are not told of the creator's changes until the game is over.",
  on = "amend",
  when = function(g, change) return g.host and change.by == g.host end,
  conceals = true,
}
