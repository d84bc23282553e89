---@meta
-- The part of Lua's standard library that a houserules script gets, for editors
-- that run the Lua language server (LuaLS). .luarc.json switches the server's own
-- library off, so that it warns of anything else, such as pcall or math.random.

_VERSION = "Lua 5.1"

---Stops with a fault if `value` is false or nil.
---@generic T
---@param value? T
---@param message? any
---@return T
function assert(value, message, ...) end

---Stops with a fault.
---@param message any
---@param level? integer
function error(message, level) end

---For a loop over a list, in order.
---@generic T: table, V
---@param list T
---@return fun(list: V[], i?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---For a loop over every key and value of a table.
---@generic T: table, K, V
---@param t T
---@return fun(t: table<K, V>, key?: K): K, V
---@return T
function pairs(t) end

---The key and value that follow `key`, or the first ones.
---@generic K, V
---@param t table<K, V>
---@param key? K
---@return K?
---@return V?
function next(t, key) end

---@return boolean
function rawequal(a, b) end

---The arguments from the nth on, or with "#" their number.
---@param n integer|"#"
---@return any ...
function select(n, ...) end

---@param base? integer
---@return number?
function tonumber(value, base) end

---@return string
function tostring(value) end

---@return "nil"|"number"|"string"|"boolean"|"table"|"function"|"userdata"
function type(value) end

---The items of a list, as separate values.
---@generic T
---@param list T[]
---@param from? integer
---@param to? integer
---@return T ...
function unpack(list, from, to) end

---For a random number, use `g:random`.
---@class mathlib
---@field huge number
---@field pi number
---@field abs fun(x: number): number
---@field acos fun(x: number): number
---@field asin fun(x: number): number
---@field atan fun(x: number): number
---@field atan2 fun(y: number, x: number): number
---@field ceil fun(x: number): integer
---@field cos fun(x: number): number
---@field cosh fun(x: number): number
---@field deg fun(x: number): number
---@field exp fun(x: number): number
---@field floor fun(x: number): integer
---@field fmod fun(x: number, y: number): number
---@field frexp fun(x: number): number, integer
---@field ldexp fun(x: number, exponent: integer): number
---@field log fun(x: number): number
---@field log10 fun(x: number): number
---@field max fun(x: number, ...: number): number
---@field min fun(x: number, ...: number): number
---@field mod fun(x: number, y: number): number
---@field modf fun(x: number): integer, number
---@field pow fun(x: number, y: number): number
---@field rad fun(x: number): number
---@field sin fun(x: number): number
---@field sinh fun(x: number): number
---@field sqrt fun(x: number): number
---@field tan fun(x: number): number
---@field tanh fun(x: number): number
math = {}

---@class stringlib
---@field byte fun(s: string|number, from?: integer, to?: integer): ...: integer
---@field char fun(...: integer): string
---@field find fun(s: string|number, pattern: string, from?: integer, plain?: boolean): integer?, integer?, ...: any
---@field format fun(format: string, ...: any): string
---@field gmatch fun(s: string|number, pattern: string): fun(): string, ...: string
---@field gsub fun(s: string|number, pattern: string, replacement: string|number|table|function, most?: integer): string, integer
---@field len fun(s: string|number): integer
---@field lower fun(s: string|number): string
---@field match fun(s: string|number, pattern: string, from?: integer): ...: any
---@field rep fun(s: string|number, times: number): string
---@field reverse fun(s: string|number): string
---@field sub fun(s: string|number, from: number, to?: number): string
---@field upper fun(s: string|number): string
string = {}

---@class tablelib
---@field concat fun(list: table, separator?: string, from?: integer, to?: integer): string
---@field getn fun(list: table): integer
---@field insert fun(list: table, value: any)|fun(list: table, position: integer, value: any)
---@field maxn fun(t: table): number
---@field remove fun(list: table, position?: integer): any
---@field sort fun(list: table, before?: fun(a: any, b: any): boolean)
table = {}
