game { title = "Stages", seats = 3 }
cards { value = range(1, 20), face = "{value}" }
pile "heap" { seen = "all" }

action "discard" { takes = a_card {} }
action "bid" { takes = a_number { max = 2 } }
action "slap" {}
action "sigh" {}

phase "discarding" { allows = "discard", who = "everyone" }
phase "bidding" { allows = "bid" }
phase "slapping" { allows = "slap", who = "anyone" }

rule "deal" { on = "round_start", effect = function(g) g:deal(2) end }
rule "one-each" { on = "discard", check = function(_, move) if move.seat.hand.count < 2 then return "You have." end end }
rule "discard" {
  on = "discard",
  effect = function(g, move) g:move(move.card, g.heap) end,
  after = function(g) if g.heap.count == 3 then g.phase = "bidding" end end,
}
rule "bid" { on = "bid", effect = function(g) g.phase = "slapping" end }
rule "slap" { on = "slap", effect = function(g, move) g:score(move.seat, 1) end }
