library { text = "Words for a deal that moves round the table." }

phrase "the-dealer" { is = "who", seat = "g.dealer", says = { "the dealer", "dealer", "whoever deals" } }
