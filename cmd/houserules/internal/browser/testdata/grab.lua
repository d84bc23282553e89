game { title = "Grab", text = "Moves that anyone may make at any time, one that only the first can, and questions.", seats = { 2, 4 } }

cards { value = range(1, 200), face = "{value}" }
pile "heap" { seen = "top" }
setting "hand_size" { text = "Cards dealt to each player.", default = 2, min = 1 }
var "grabbed" { text = "Whether the prize has gone.", reset = "round" }

action "play" { text = "Put a card on the heap.", takes = { a_card {} }, tells = "{seat} plays {card}." }
action "draw" { text = "Draw a card.", tells = false }
action "grab" { text = "Take the prize.", tells = "{seat} grabs the prize." }
action "bet" { text = "Name a stake." }
action "decree" { text = "Make a rule." }
action "finish" { text = "End the game." }

rule "deal" { text = "{hand_size} cards each.", on = "round_start", effect = function(g) g:deal(g.hand_size) end }
rule "any-time" { text = "Nobody waits for a turn.", on = "move", waives = "your-turn" }
rule "playing" { text = "A card goes on the heap.", on = "play", effect = function(g, move) g:move(move.card, g.heap) end }
rule "drawing" { text = "One card at a time.", on = "draw", effect = function(g, move) move.seat:draw(1) end }
rule "one-prize" { text = "There is one prize.", on = "grab", check = function(g) if g.grabbed then return "The prize has gone." end end }
rule "grabbing" { text = "The first takes it.", on = "grab", effect = function(g) g.grabbed = true end }
rule "betting" {
  text = "A bet scores its stake.", on = "bet",
  effect = function(g, move) g:score(move.seat, g:ask(move.seat, "How much?", a_number { min = 1, max = 3 })) end,
}
rule "decreeing" {
  text = "A decree is any change of rules.", on = "decree",
  effect = function(g, move) g:amend(g:ask(move.seat, "What is your rule?", a_rule { from = { "set hand_size 3" } }), { by = move.seat }) end,
}
rule "ending" { text = "Whoever finishes wins.", on = "finish", effect = function(g, move) g:end_game { winners = move.seat } end }
