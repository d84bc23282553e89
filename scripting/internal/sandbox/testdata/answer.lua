-- Prints the answer of each program on standard input, one to a line.
-- It runs under the real lua5.1; `answer` in lua51_test.go is its twin.

local function show(value)
  if type(value) == "string" then
    local escaped = value:gsub("[%c\\\"\128-\255]", function(c) return ("\\%03d"):format(c:byte()) end)
    return '"' .. escaped .. '"'
  elseif value ~= value then
    return "nan"
  elseif type(value) == "table" or type(value) == "function" then
    return type(value)
  end
  return tostring(value)
end

local function answer(ok, ...)
  if not ok then return "error" end
  local shown = {}
  for i = 1, select("#", ...) do shown[i] = show((select(i, ...))) end
  return "(" .. table.concat(shown, ", ") .. ")"
end

for source in io.lines() do
  local program = loadstring(source)
  print(program and answer(pcall(program)) or "syntax error")
end
