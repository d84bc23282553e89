game { text = "For tests: all of its ideas forbid the same move.", seats = 2 }

cards { value = range(1, 10), face = "{value}" }
action "rest" { text = "End your turn." }
action "shout" { text = "Make some noise." }

rule "rest" { text = "Resting ends the turn.", on = "rest", after = function(g) g:end_turn() end }

for i = 1, 6 do
  offer "ideas" { { name = "hush-" .. i, text = "No shouting.", on = "shout", forbid = "true" } }
end
