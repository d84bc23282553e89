houserule { text = "All hands are face up." }

replace "hand" { seen = "all" }
