library { text = "Words for table talk and for marks on the piles." }

local YOU = "[you/we/players/<everyone>]"
local NUMBERS = "[the/your] [exact/actual/card] numbers [on your cards] [out_loud/aloud]"

phrase "hint" { is = "act", on = "hint", waives = {}, says = { "give a hint", "[give/use/drop] [any] hints", "mark/reserve/claim [a/the] piles" } }

phrase "free-talk" { means = "off no-numbers", says = {
  "talk may name numbers", YOU .. " <may> say/name/mention/share/talk_about/discuss/reveal " .. NUMBERS, "[saying] numbers <fine> [in [table] talk]",
  YOU .. " <may> say anything/whatever [you want/like]",
  YOU .. " <may> talk freely/openly", YOU .. " <may> tell each_other/people/everyone/the_others [what] your cards/numbers [are]",
  YOU .. " <may> say what/which cards/numbers you have/hold",
} }
phrase "guarded-talk" { means = "on no-numbers", says = {
  "talk may not name numbers", "no saying/naming/mentioning " .. NUMBERS, YOU .. " <not> say/name/mention " .. NUMBERS,
} }
