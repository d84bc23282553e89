library { text = "Words for answering a Draw 2, a Draw 4 or a Skip: stacking, blocking, sending back and passing on." }

local words, uno = use "shared-phrases", use "uno-shared-phrases"
local MAY, MAY_NOT = words.YOU_MAY, words.YOU_MAY_NOT
local DRAW2, DRAW4, DRAW_CARD, SKIP = uno.DRAW2, uno.DRAW4, uno.DRAW_CARD, uno.SKIP

local STACK = "stack/chain/pile_up"
local function stacked(it) return {
  "[" .. MAY .. "] " .. STACK .. " " .. it .. " [on [top of] each_other/1_another]", it .. " [<may>] [<be>] " .. STACK .. " [on [top of] each_other/1_another]",
  it .. " <be> stackable/cumulative", it .. " add up", "stacking [of] " .. it .. " <fine>", "allow stacking [of] " .. it, it .. " stacking [<fine>]",
} end
local function answered(it, with) return {
  "[" .. MAY .. "] " .. STACK .. " " .. with .. " on/onto [top of] " .. it, with .. " [<may>] [<be>] " .. STACK .. " on/onto [top of] " .. it,
  MAY .. " answer/counter " .. it .. " with " .. with, MAY .. " respond to " .. it .. " with " .. with,
  MAY .. " <play> " .. with .. " on [top of] " .. it .. " to/and pass/stack/add it/them [on/along/up] [to the next <player>]",
  "<if> you_get/you_<be>_hit_with/you_get_hit_with/someone_plays " .. it .. " [on you] you <may> <play>/stack " .. with
    .. " [on top] [to/and pass it on/along]",
} end
local function joined(...)
  local all = {}
  for _, list in ipairs { ... } do
    for _, pattern in ipairs(list) do all[#all + 1] = pattern end
  end
  return all
end

words.house_rule("stacking", { called = "stacking/progressive/progressive_uno/progressive_draws", example = "you can stack draw twos",
  text = "A Draw 2 answers a Draw 2, and a Draw 4 answers a Draw 4.",
  says = joined({ "draw cards stack", MAY .. " stack", "<if> someone plays " .. DRAW2 .. " you <may> <play> another [1] [and the next <player> <draw> 4]",
    MAY .. " <play> " .. DRAW2 .. " on [top of] " .. DRAW2 }, stacked(DRAW2), stacked(DRAW4), stacked(DRAW_CARD), answered(DRAW2, DRAW2), answered(DRAW4,
    DRAW4)),
  drops = { "draw cards do not stack", MAY_NOT .. " stack [" .. DRAW_CARD .. "]", "no stacking " .. DRAW_CARD } })
words.house_rule("mixed-stacking", { called = "mixed stacking", says = {
  "any draw card stacks on any other", MAY .. " stack any " .. DRAW_CARD .. " on any [other] [" .. DRAW_CARD .. "]",
  "[" .. MAY .. "] stack/mix " .. DRAW2 .. " and/with " .. DRAW4 .. " together/on_each_other/in_any_order",
  DRAW2 .. " and " .. DRAW4 .. " [<may>] [<be>] stack together/on_each_other/with_each_other/in_any_order",
  MAY .. " stack " .. DRAW4 .. " on " .. DRAW2 .. " <and-back>", MAY .. " stack " .. DRAW2 .. " on " .. DRAW4 .. " <and-back>",
} })

local function stack_on(name, kind, hit_kind, says)
  phrase(name) { says = says, uses = "shipped:draw-answers", on = "play", waives = { "only-an-answer", unpack(words.MATCHING) },
    when = ('g.debtor == seat and card.kind == %q and g.hit_by and g.hit_by.kind == %q'):format(kind, hit_kind),
    text = "The first player who does not answer takes the sum." }
end
stack_on("two-on-two", "draw2", "draw2", {
  "a draw2 stacks on a draw2 alone", "only " .. DRAW2 .. " [<may>] [<be>] " .. STACK, MAY .. " only " .. STACK .. " " .. DRAW2 .. " [not " .. DRAW4 .. "]",
  "[" .. MAY .. "] " .. STACK .. " " .. DRAW2 .. " [but] not " .. DRAW4, DRAW2 .. " [<may>] [<be>] " .. STACK .. " but " .. DRAW4 .. " do_not/can_not",
  DRAW2 .. " [<may>] [<be>] " .. STACK .. " but not " .. DRAW4,
})
phrase "same-color-stack" { uses = "shipped:draw-answers", on = "play", waives = "only-an-answer",
  when = 'g.debtor == seat and g.hit_by and card.kind == "draw2" and card.face == g.hit_by.face', text = "The first player who does not answer takes the sum.",
    says = {
    "a draw2 stacks on one of its own color", MAY .. " " .. STACK .. " " .. DRAW2 .. " of/in/if_they_<be> the same color",
    DRAW2 .. " of/in the same color [<may>] [<be>] " .. STACK,
  } }
stack_on("four-on-two", "wild-draw4", "draw2", joined({ "a draw4 stacks on a draw2", MAY .. " <play> " .. DRAW4 .. " on [top of] " .. DRAW2 }, answered(DRAW2,
  DRAW4)))
stack_on("two-on-four", "draw2", "wild-draw4", joined({ "a draw2 stacks on a draw4", MAY .. " <play> " .. DRAW2 .. " on [top of] " .. DRAW4 }, answered(DRAW4,
  DRAW2)))

local function no_stack(name, kind, hit_kind, says)
  phrase(name) { says = says, script = words.ban(('g.debtor == move.seat and move.card.kind == %q and g.discard.top.kind == %q'):format(kind, hit_kind)) }
end
no_stack("no-four-on-two", "wild-draw4", "draw2", { "a draw4 never stacks on a draw2", MAY_NOT .. " stack " .. DRAW4 .. " on " .. DRAW2,
  "no stacking " .. DRAW4 .. " on " .. DRAW2 })
no_stack("no-two-on-four", "draw2", "wild-draw4", { "a draw2 never stacks on a draw4", MAY_NOT .. " stack " .. DRAW2 .. " on " .. DRAW4,
  "no stacking " .. DRAW2 .. " on " .. DRAW4 })
no_stack("no-two-on-two", "draw2", "draw2", { "a draw2 never stacks on its like", MAY_NOT .. " stack " .. DRAW2, "no stacking " .. DRAW2,
  DRAW2 .. " do_not/<not> [<be>] stack" })
no_stack("no-four-on-four", "wild-draw4", "wild-draw4", { "a draw4 never stacks on its like", MAY_NOT .. " stack " .. DRAW4, "no stacking " .. DRAW4,
  DRAW4 .. " do_not/<not> [<be>] stack" })

words.answers("draw2", { words = "a draw2", also = DRAW2, test = 'g.hit_by.kind == "draw2"' })
words.answers("draw4", { words = "a draw4", also = DRAW4, test = 'g.hit_by.kind == "wild-draw4"' })
words.answers("draw-card", { words = "a draw card", also = DRAW_CARD, test = "g.owed > 0" })
words.answers("skip", { words = "a skip", also = SKIP, test = 'g.hit_by.kind == "skip"', uses = "shipped:skip-answers" })
phrase "stack-skips" { means = "a skip passes on a skip", says = joined({ "skips stack" }, stacked(SKIP), answered(SKIP, SKIP)) }
