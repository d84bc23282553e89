houserule { fits = "thegame", text = "For tests: the deck has a 1." }

cards { value = 1, face = "1" }
