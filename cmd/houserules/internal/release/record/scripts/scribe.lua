houserule { text = "Calls Lua's own library as each turn starts." }

local note = use "witness"

rule "strings" {
  on = "turn_start",
  effect = function(g)
    local text = ("%s has %02d of %5.1f, %x %q"):format(g.turn.name, g.turn.hand.count, g.turns / 4, g.turns * 37, "a b")
    note(g, text, text:upper(), text:lower():reverse(), text:len(), text:sub(-6, -2), ("ab"):rep(g.turns % 3))
    note(g, text:match("(%a+) has (%d+)"), string.char(65 + g.turns % 26), text:find("of", 1, true), text:gsub("%s+", "_"))
    for word in text:gmatch("%d+") do note(g, tonumber(word), tonumber(word, 16), type(word)) end
  end,
}

rule "tables" {
  on = "turn_start",
  effect = function(g)
    local sizes = { g.turns % 7, 3 }
    for _, seat in ipairs(g.seats) do table.insert(sizes, 1, seat.hand.count) end
    table.sort(sizes, function(a, b) return a > b end)
    note(g, table.remove(sizes), table.concat(sizes, "-"), select(2, unpack(sizes)))
    local keys = {}
    for key in pairs { one = 1, two = 2, three = 3, 4 } do keys[#keys + 1] = key end
    note(g, table.concat(keys, ","), next({}), rawequal(keys, keys), assert(g.turns))
  end,
}

rule "numbers" {
  on = "turn_start",
  effect = function(g)
    local n = g.turns
    note(g, math.floor(n / 3), math.ceil(n / 3), math.abs(5 - n), math.min(n, 9), math.max(n, 9), math.fmod(-n, 4), -n % 4, n / 8)
    note(g, 2 ^ (n % 20), math.pow(n, 2), math.sqrt(n * n), math.huge, math.modf(n / 4))
    note(g, ("%.6f %.6f %.6f %.6f %.6f"):format(n ^ 0.3, math.log(n), math.exp(n % 9), math.sin(n), math.cos(n * math.pi / 7)))
  end,
}

action "spill" { talk = true }

rule "faulty" {
  on = "spill",
  effect = function(g, move)
    move.seat:draw(2)
    error("a fault takes the move back")
  end,
}
