houserule { fits = "thegame", text = "One more rising pile." }
-- If this is dropped, the cards on up3 are set aside, and still count as laid.

pile "up3" { group = "row", seen = "all", label = "↑ rising", empty = "1", fields = { start = 1, step = 1 } }
