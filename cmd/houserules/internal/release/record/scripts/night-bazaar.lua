variant {
  extends = "bazaar", title = "Night Bazaar", by = "houserules", text = "The bazaar, with every way to change a declaration.",
  seats = { 2, 4 }, usual_seats = 2, cooperative = false, low_wins = true, sort_by = "weight",
}

file "lanterns" [[
library { text = "A file within a file." }
offer "cries" { "lanterns" }
return 3
]]
local lanterns = use "lanterns"

set { rounds = lanterns, weather = "foul" }
on "no-red-sixes"
remove "bargain"
remove "curfew?"
replace "west" { seen = "all" }
replace "shout" { verb = "whisper" }
replace "deal" { effect = function(g) g:deal() end }
replace "bonus" { effect = false, after = function(g) g:score(g.turn, -lanterns) end }
replace "closing-time" { when = function(g) return not g.west.empty end }

rule "hush" {
  on = { "stir", "sing?" }, secret = true,
  check = function(g, move) if move.how == "skip" then return "Not at night." end end,
}
