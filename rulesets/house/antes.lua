houserule { title = "Antes", text = "Everyone pays a chip into the pot before the blinds.", fits = "holdem" }

local betting = use "betting"

setting "ante" { text = "What everyone pays before each hand.", default = 1, min = 1 }

rule "antes" {
  text = "Everyone pays {ante} before the blinds. It does not count toward a call.",
  on = "round_start",
  effect = function(g)
    for _, seat in ipairs(g.seats_in) do
      betting.put_in(g, seat, g.ante)
      seat.bet = 0
    end
    g:tell("Everyone antes " .. g.ante .. ".")
  end,
}
