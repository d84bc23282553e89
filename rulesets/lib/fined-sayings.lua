library { text = "For a game with nothing to draw: forgetting what must be said costs points." }

use "sayings"

replace "saying-is-missed" {
  text = "Then whoever has not said it takes the penalty, in points.",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      for points, saying in seat.unsaid:gmatch("(%d+):([^;]*);") do
        g:tell(seat .. ' did not say "' .. saying .. '".')
        g:score(seat, tonumber(points) * (g.low_wins and 1 or -1))
      end
      seat.unsaid = ""
    end
  end,
}
