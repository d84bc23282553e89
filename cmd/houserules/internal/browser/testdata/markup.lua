-- Every text that a script can give would add elements and run a script, if the page took it for HTML.
local markup = [[</title></svg>"'><script>alert(1)</script><img src=x onerror=alert(1)>&amp;]]

game { title = markup, text = markup, by = markup, seats = 2 }

cards { value = range(1, 6), motto = markup, face = "<img/src=x>{value}" }
pile "heap" { text = markup, seen = "all", label = markup, empty = markup }
setting "motto" { text = markup, default = markup }
var "mood" { text = markup, default = markup, seen = "all", label = markup }
status "news" { text = markup, show = function() return markup end }

action "play" { text = markup, takes = { a_card {} }, tells = markup }

rule "deal" { text = markup, on = "round_start", effect = function(g) g:deal(2) end }
rule "asking" {
  text = markup, on = "play",
  effect = function(g, move)
    g:tell(markup)
    g:ask(move.seat, markup, a_word { from = { "<b>yes</b>", "<img/src=x>" } })
    g:end_game { winners = move.seat, text = markup }
  end,
}
