houserule { fits = "golf", text = "Two jokers join the deck, and count -2." }

cards { face = "joker", rank = "joker", points = -2, copies = 2, ink = "purple" }
look { title = "Joker", symbol = "star" }
