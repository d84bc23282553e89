houserule { fits = "uno", text = "Nobody may draw while they can play." }

on "must-play"
