library { text = "Turns the ideas that a game offers into rules, for bots that make rules." }
-- house/README.md says how an idea is written.

local lists = use "lists"
local SPARE = use "any-game-ideas"

local ENOUGH = 6
local ideas = {}

--- Whether the rule that an idea makes is in force.
function ideas.in_force(g, idea) return g:has("table." .. idea.name) end

--- Whether an idea helps the player whom it applies to.
function ideas.is_kind(idea) return idea.allow ~= nil or idea.kind == true end

--- The game's own ideas, and those for any game if it has only a few.
function ideas.all()
  local all = offered("ideas")
  if #all < ENOUGH then
    for _, idea in ipairs(SPARE) do all[#all + 1] = idea end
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

-- An idea's code may say card, pile and seat, as a rule at the prompt does.
local function hook(code)
  local locals = ""
  for _, name in ipairs { "card", "pile", "seat" } do
    if code:find("%f[%w_.]" .. name .. "%f[^%w_]") then locals = locals .. "local " .. name .. " = move." .. name .. " " end
  end
  return "function(g, move) " .. locals .. code .. " end"
end

local function quoted(text) return ("%q"):format(text) end

--- The line that makes an idea a rule, with its blank filled at random. Against a `victim`,
--- a harsh idea applies to that seat alone, and a kind one to everyone else.
function ideas.line(g, idea, victim)
  local x = tostring(idea.x and g:random(idea.x))
  local function filled(template) return (template:gsub("{x}", function() return x end)) end

  local text, condition = filled(idea.text), filled(idea.forbid or idea.allow or idea.after)
  if victim then
    local kind = ideas.is_kind(idea)
    text = text .. (kind and " But not for " or " But only for ") .. victim .. "."
    condition = "seat.number " .. (kind and "~= " or "== ") .. victim.number .. " and (" .. condition .. ")"
  end

  local keys = { "text = " .. quoted(text), "on = " .. quoted(idea.on or "play"), "when = " .. hook("return " .. condition) }
  if idea.forbid then
    -- The rule may outlive this file, and so asks whether there still is an `excused`.
    keys[4] = 'check = function(g) if not (g:has("excused") and g.excused) then return ' .. quoted(text) .. " end end"
  elseif idea.allow then
    keys[4] = 'waives = { "' .. table.concat(idea.waives, '", "') .. '" }'
  else
    keys[4] = "after = " .. hook(filled(idea.does))
  end
  return "rule " .. quoted(idea.name) .. " { " .. table.concat(keys, ", ") .. " }"
end

var "excused" { text = "Whether the player on turn is let off the bans that ideas have made.", reset = "turn" }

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
