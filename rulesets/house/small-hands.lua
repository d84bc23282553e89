houserule { fits = "thegame", text = "Hands hold a card less: 7 alone, 6 with two players, 5 with more." }

set { hand_size = function(seats) return math.max(8 - seats, 5) end }
