library { text = "Turns the ideas that a game offers into rules, for bots that make rules." }
-- "houserules manual house-rules" says how to write an idea.

local lists = use "lists"
local FOR_ANY_GAME = use "any-game-ideas"

local ENOUGH_IDEAS = 6
local ideas = {}

--- Whether the rule that an idea makes is in force.
function ideas.in_force(g, idea) return g:has("table." .. idea.name) end

--- Whether an idea helps the player whom it applies to.
function ideas.is_kind(idea) return idea.allow ~= nil or idea.kind == true end

--- The game's own ideas, and those for any game if it has only a few.
function ideas.all()
  local all = offered("ideas")
  if #all < ENOUGH_IDEAS then
    for _, idea in ipairs(FOR_ANY_GAME) do all[#all + 1] = idea end
  end
  return all
end

--- The ideas that suit the table as it stands.
function ideas.usable(g)
  return lists.keep(ideas.all(), function(idea) return not idea.needs or idea.needs(g) end)
end

--- The usable ideas that are not in force.
function ideas.fresh(g)
  return lists.keep(ideas.usable(g), function(idea) return not ideas.in_force(g, idea) end)
end

--- Wraps an idea's code in a function. The code may say card, pile and seat, as a rule at the prompt does.
local function as_function(code)
  local locals = ""
  for _, name in ipairs { "card", "pile", "seat" } do
    if code:find("%f[%w_.]" .. name .. "%f[^%w_]") then locals = locals .. "local " .. name .. " = move." .. name .. " " end
  end
  return "function(g, move) " .. locals .. code .. " end"
end

local function quoted(text) return ("%q"):format(text) end

--- The line that makes an idea a rule, with its {x} filled at random. Against a `victim`, a harsh idea applies to
--- that seat alone, and a kind one to everyone else. `extra` may hold two pieces of Lua: an idea that allows a move is
--- off while `unless` is true, and any idea but a ban runs `on_use` when it applies to a move.
function ideas.line(g, idea, victim, extra)
  extra = extra or {}
  local x = tostring(idea.x and g:random(idea.x))
  local function filled(template) return (template:gsub("{x}", function() return x end)) end

  local text, condition = filled(idea.text), filled(idea.forbid or idea.allow or idea.after)
  if victim then
    local kind = ideas.is_kind(idea)
    text = text .. (kind and " But not for " or " But only for ") .. victim .. "."
    condition = "seat.number " .. (kind and "~= " or "== ") .. victim.number .. " and (" .. condition .. ")"
  end
  if idea.allow and extra.unless then condition = "(" .. condition .. ") and not (" .. extra.unless .. ")" end

  local keys = { "text = " .. quoted(text), "on = " .. quoted(idea.on or "play"), "when = " .. as_function("return " .. condition) }
  if idea.forbid then
    -- The rule stays if this file is dropped, so it asks whether the variable `excused` still exists.
    keys[4] = 'check = function(g) if not (g:has("excused") and g.excused) then return ' .. quoted(text) .. " end end"
  elseif idea.allow then
    keys[4] = 'waives = { "' .. table.concat(idea.waives, '", "') .. '" }'
  else
    keys[4] = "after = " .. as_function(filled(idea.does))
  end
  if extra.on_use and not idea.forbid then keys[5] = "effect = " .. as_function(extra.on_use) end
  return "rule " .. quoted(idea.name) .. " { " .. table.concat(keys, ", ") .. " }"
end

var "excused" { text = "Whether the player on turn may ignore the bans that bots have made.", reset = "turn" }

rule "no-dead-end" {
  text = "A player who has no move at all is let off the bots' bans until the turn ends.",
  on = "settle",
  when = function(g) return not g.excused and not g.turn:can() end,
  after = function(g)
    g.excused = true
    if not g.turn:can() then return end
    g:cancel("game")
    g:tell(g.turn .. " had no move, and is let off the bans for this turn.")
  end,
}

return ideas
