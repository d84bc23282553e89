houserule { fits = "hate", text = "The number below goes as well as the number above." }

local function below(number) return (number - 1) % 10 end

rule "either-way" {
  text = "The number below goes wherever the number above would: on a 4, a 3 or a 5. Below 0 is 9.",
  on = "play", waives = "next-number",
  when = function(g, move) return g.number and move.card.number == below(g.number) end,
}

status "number-below" {
  show = function(g)
    if g.number and not g.debtor then return "Either way: " .. below(g.number) .. " goes as well." end
  end,
}
