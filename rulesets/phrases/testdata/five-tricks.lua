game { title = "Five Tricks", text = "A trick-taking game that declares no phrases.", seats = { 2, 6 } }

use("french-deck").deck()
use "tricks"
use "match"

setting "target" { text = "The total that ends the game.", default = 10 }

rule "deal" {
  text = "Everyone is dealt five cards, and spades are trumps.",
  on = "round_start",
  effect = function(g)
    g:deal(5)
    g.trumps = "spades"
  end,
}

rule "a-point-a-trick" {
  text = "A trick scores 1.",
  on = "trick_won",
  effect = function(g, trick) g:score(trick.seat, 1) end,
}
