houserule { title = "Pot limit", text = "A bet or raise may be at most the size of the pot, counted after calling.", fits = "holdem" }

set { pot_limit = true }
