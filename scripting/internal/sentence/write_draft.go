package sentence

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/tokens"
)

// draft is one rule declaration on its way.
type draft struct {
	name, text string
	on         []string
	seat       string   // the Lua for whoever the rule is about
	conditions []string // of its `when`
	setup      []string // that those need
	waives     []string
	refusal    string
	effect     []string
	after      []string
	expires    string
	lastResort bool
}

func (w *writer) declaration(d *draft) []string {
	w.on = d.on
	body := []string{"text = " + quote(d.text) + ",", "on = " + tokens.QuoteAll(d.on) + ","}
	if d.expires != "" {
		body = append(body, "expires = "+d.expires+",")
	}
	if len(d.waives) > 0 {
		var optional []string // so that the rule outlives a swap, or the dropping of one of them
		for _, name := range d.waives {
			if name = strings.TrimSuffix(name, "?") + "?"; !slices.Contains(optional, name) {
				optional = append(optional, name)
			}
		}
		body = append(body, "waives = "+tokens.QuoteAll(optional)+",")
	}
	if d.lastResort {
		body = append(body, "last_resort = true,")
	}
	if when := conjunction(d.conditions...); when != "" {
		body = append(body, w.function("when", d, append(slices.Clone(d.setup), "return "+when))...)
	}
	if d.refusal != "" {
		body = append(body, "check = function() return "+quote(d.refusal)+" end,")
	}
	body = slices.Concat(body, w.function("effect", d, d.effect), w.function("after", d, d.after))
	return slices.Concat([]string{"rule " + quote(d.name) + " {"}, indented(body), []string{"}"})
}

// function writes one key of a rule, with the local variables that its code names.
func (w *writer) function(key string, d *draft, code []string) []string {
	if len(code) == 0 {
		return nil
	}
	card, top := "nil", "nil"
	if heap := w.facts["heap"]; heap != "" {
		top = "g" + index(heap) + ".top"
	}
	if param, ok := w.cardParam(); ok {
		if card = "move" + index(param.Name); param.Kind == core.SomeCards {
			card += "[1]"
		}
	}
	if pile := w.pileParam(); pile != "" && slices.Equal(d.on, []string{w.play.Name}) {
		top = "move" + index(pile) + ".top"
	}
	var names, values []string
	for _, local := range [][2]string{{"seat", d.seat}, {"card", card}, {"top", top}} {
		if local[1] != "" && mentions(strings.Join(code, "\n"), local[0]) && (local[0] != "top" || cmp.Or(w.facts["heap"], w.pileParam()) != "") {
			names, values = append(names, local[0]), append(values, local[1])
		}
	}
	if names != nil {
		code = append([]string{"local " + strings.Join(names, ", ") + " = " + strings.Join(values, ", ")}, code...)
	}
	return slices.Concat([]string{key + " = function(g, move)"}, indented(code), []string{"end,"})
}
