rule "low-opening" {
  text = "No high card opens.",
  on = "play", expires = { turn = 1 },
  check = function(g, move)
    if move.card.value % 100 > 8 then return "Too high." end
  end,
}
rule "inflated" { expires = { turn = 1 }, become = { value = function(card) return card.value + 100 end } }
