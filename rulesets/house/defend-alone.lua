houserule { fits = "euchre", text = "A defender may take on a lone maker alone, for 4 points." }

local function lone_defender(g)
  local left, right = g.maker:plus(1), g.maker:plus(-1)
  return left.out and right or right.out and left
end

rule "defend-alone" {
  text = "If the maker plays alone, each defender, from the maker's left, may do so too.",
  on = "trumps_made",
  after = function(g)
    if not g.maker.partner.out then return end
    for _, seat in ipairs { g.maker:plus(1), g.maker:plus(-1) } do
      if g:ask(seat, "Will you defend alone, or with your partner?", a_word { name = "company", from = { "alone", "partner" } }) == "alone" then
        seat.partner.out = "round"
        return g:tell(seat.partner .. " sits this round out.")
      end
    end
  end,
}

rule "lone-euchre" {
  text = "A lone defender who euchres the maker scores 2 more.",
  on = "score",
  when = function(g) return g.maker and g.maker.tricks < 3 and lone_defender(g) end,
  effect = function(g) g:score(lone_defender(g), 2) end,
}
