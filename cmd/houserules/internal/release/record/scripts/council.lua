houserule { title = "Council", text = "Rules that judge and make changes of rules.", fits = { "bazaar" }, lasting = false }

local note = use "witness"

action "petition" { text = "Ask for a change of rules." }

rule "one-petition" {
  on = "petition",
  check = function(g) if g.acts > 0 then return "Petitions come first." end end,
}

rule "petition" {
  on = "petition",
  effect = function(g, move)
    local lines = { "set weather foul", "unset weather", "off rising", "on rising", "set hand_size 3" }
    local line = g:ask(move.seat, "Which change?", a_rule { name = "change", from = lines })
    g:amend(line, { by = move.seat, secret = g.turns % 4 == 0, optional = true })
  end,
}

rule "no-long-games" {
  on = "amend",
  check = function(g, change) if change.text == "set rounds 99" then return "Too long." end end,
}

rule "minutes" {
  on = "amend",
  effect = function(g, change)
    note(g, change.by, change.kind, change.target)
    if change.target == "bonus" then g:reject("The bonus stays.") end
  end,
}

rule "closed-session" {
  on = "amend", conceals = true,
  when = function(g, change) return change.target == "no-red-sixes" end,
}

rule "sit" { on = "adopt", effect = function(g) note(g, "the council sits", g.turn:draw()) end }
rule "rise" { on = "retire", effect = function(g) note(g, "the council rises") end }

rule "overtime" {
  on = "standings",
  after = function(g) if g.round == g.rounds then g:cancel("game") end end,
}

rule "late-trade" {
  on = "settle",
  after = function(g) if g.acts == 1 then g:cancel("round") end end,
}
