library { text = "Table talk without numbers, and marks on the piles of the group \"row\"." }

local NUMBER_WORDS = {}
for word in ([[zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred dozen
  sixes fourty twenties thirties forties fifties sixties seventies eighties nineties teens]]):gmatch("%a+") do
  NUMBER_WORDS[word] = true
end

local function is_number(word)
  if word:find("%d") or NUMBER_WORDS[word] or NUMBER_WORDS[word:gsub("s$", "")] then return true end
  local tens, units = word:match("^(%a-ty)(%a+)$") -- fortytwo
  return NUMBER_WORDS[tens or ""] and NUMBER_WORDS[units]
end

action "say" { text = "Say anything but a number.", talk = true, takes = some_text {}, tells = "{seat} says: {text}" }
action "hint" {
  text = "Mark a pile for the others, at any time.", talk = true,
  takes = { a_pile { from = "row" }, a_word { name = "kind", from = { "keep-off", "small-steps", "go-ahead", "clear" } } },
  tells = "{seat} marks {pile}: {kind}.",
}

var "mark" { text = "What a seat asks of the others for a pile.", per = "pile and seat", seen = "all" }

rule "no-numbers" {
  text = "Talk may not name a number, in digits or in words. The name of a pile or a player is fine.",
  on = "say",
  check = function(g, move)
    local names = {}
    for _, pile in ipairs(g:piles("row")) do names[pile.name] = true end
    for _, seat in ipairs(g.seats) do names[seat.name:lower()] = true end
    for word in move.text:lower():gmatch("%w+") do
      if not names[word] and is_number(word) then return "No numbers, please. Try: hint PILE keep-off" end
    end
  end,
}

rule "marks" {
  text = "A hint leaves your mark on a pile, in place of your last one there.",
  on = "hint",
  effect = function(g, move) move.pile.mark[move.seat] = move.kind ~= "clear" and move.kind or nil end,
}

rule "marks-lapse" {
  text = "Your marks lapse when your own turn ends.",
  on = "turn_end",
  effect = function(g)
    for _, pile in ipairs(g:piles("row")) do pile.mark[g.turn] = nil end
  end,
}
