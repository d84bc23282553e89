houserule { text = "For tests: makes ideas into rules on demand." }

local ideas = use "ideas"

action "try" { text = "Make the next few ideas.", talk = true }
action "aim" { text = "Make an idea against the first seat.", talk = true, takes = some_text {} }

rule "try" {
  text = "Makes the next ideas that are not in force, as many as one move may.",
  on = "try",
  effect = function(g)
    local fresh = ideas.fresh(g)
    for i = 1, math.min(#fresh, 7) do g:amend(ideas.line(g, fresh[i])) end
    if #fresh == 0 then g:tell("Every idea is in force.") end
  end,
}

rule "aim" {
  text = "Makes the named idea, against the first seat.",
  on = "aim",
  effect = function(g, move)
    for _, idea in ipairs(ideas.all()) do
      if idea.name == move.text then g:amend(ideas.line(g, idea, g.seats[1])) end
    end
  end,
}

offer "ideas" { { name = "no-play", text = "No card may be played.", forbid = "true", needs = function(g) return g:has("play") end } }
