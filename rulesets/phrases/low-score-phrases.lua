library { text = "With low-score, the lowest total is the best." }

for name, pick in pairs { leading = "min", trailing = "max" } do
  phrase(name) { setup = ("local %s = g.seats[1].score\nfor _, each in ipairs(g.seats) do %s = math.%s(%s, each.score) end"):format(name, name, pick, name) }
end
phrase "cost" { after = "g:score(seat, {number})" }
