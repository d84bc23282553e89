houserule { fits = "president", text = "The vice president and the vice scum trade a card too." }

local lists = use "lists"
local president = use "president"

var "vice_president" { text = "The second seat out in the last round.", seen = "all" }
var "vice_scum" { text = "The last seat but one in the last round.", seen = "all" }

local function in_place(g, place) return lists.find(g.seats, function(seat) return seat.place == place end) end

rule "name-vices" {
  text = "With four or more players, the second out is vice president, and the last but one is vice scum.",
  on = "round_end",
  when = function(g) return #g.seats >= 4 end,
  effect = function(g) g.vice_president, g.vice_scum = in_place(g, 2), in_place(g, #g.seats - 1) end,
}

rule "pay-vice-tribute" {
  text = "The vice scum gives the vice president their best card, and gets any card back.",
  on = "round_start",
  when = function(g) return g.tribute and g.vice_president and g.vice_scum end,
  effect = function(g) president.trade(g, g.vice_scum, g.vice_president, 1) end,
}
