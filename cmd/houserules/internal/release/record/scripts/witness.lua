houserule { title = "Witness", text = "Tells every event as it happens, to hold their order.", lasting = true }

var "digest" { text = "A sum of all notes, in order. It puts them in the hash of each saved step.", default = 0 }

--- Tells the table some values, in a line that the test compares word for word.
local function note(g, ...)
  local words = {}
  for i = 1, select("#", ...) do words[i] = tostring((select(i, ...))) end
  local line = table.concat(words, " ")
  local digest = g.digest
  for i = 1, #line do digest = (digest * 31 + line:byte(i)) % 1000003 end
  g.digest = digest
  g:tell("NOTE " .. line)
end

rule "note-events" {
  text = "Each event and move is noted.",
  on = {
    "setup", "round_start", "turn_start", "turn_end", "round_end", "score", "standings", "game_end",
    "drawing", "drawn", "settle", "adopt", "retire", "move",
  },
  effect = function(g, move) note(g, move.action, move.seat and move.seat.name) end,
}

rule "note-afters" {
  text = "The afters of a move are noted too.",
  on = "move",
  after = function(g, move) note(g, "after", move.action, g.turn.name, g.round, g.turns) end,
}

return note
