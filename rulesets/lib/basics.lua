library { text = "What every game starts with: a pile to draw from, a hand for each seat, and turns." }

pile "draw" { role = "stock", empty = "empty" }
pile "hand" { role = "hand", per = "seat", seen = "owner" }

rule "your-turn" {
  text = "Players move only on their own turn.",
  on = "move",
  check = function(g, move)
    if move.seat ~= g.turn then return "It is " .. g.turn .. "'s turn." end
  end,
}
