package browser

import (
	"slices"
	"strings"
	"testing"
)

// The other tests rely on the rig to notice these.
func TestTheRigHearsEachKindOfFault(t *testing.T) {
	p := open(t, phone, serve(t, "").Invite, "Ann")
	p.see("input[name=name]")
	ask[any](p, `new Promise((done) => setTimeout(() => { setTimeout(done); throw new Error("oops") }))`)
	ask[any](p, `console.error("oops")`)
	ask[any](p, `new Promise((done) => { onsecuritypolicyviolation = () => done(); document.body.setAttribute("style", "color: red") })`)
	p.faults.expectHost("elsewhere") // so the room counts as another origin
	ask[any](p, `fetch("about").then(() => null)`)

	found := p.faults.take()
	for _, want := range []string{"an exception: Error: oops", `the console: "oops"`, "Content Security Policy", "another origin"} {
		if !slices.ContainsFunc(found, func(fault string) bool { return strings.Contains(fault, want) }) {
			t.Errorf("%q is not among the faults %q", want, found)
		}
	}
}

func TestTheRigSeesTinyTargetsAndWideScreens(t *testing.T) {
	axe := readAxe(t)
	p := open(t, phone, serve(t, "").Invite, "Ann")
	p.see("input[name=name]")
	ask[any](p, axe+`;
		for (const button of probe.findAll("button")) {
			button.style.cssText = "position: fixed; top: 9px; width: 9px; height: 9px; min-width: 0; min-height: 0; padding: 0";
			button.style.left = button.matches(".primary") ? "9px" : "20px";
		}
		probe.find("h1").style.minWidth = "400px"`)
	if found := strings.Join(ask[[]string](p, runAxe), "\n"); !strings.Contains(found, "target-size") {
		t.Errorf("axe-core finds only: %s", found)
	}
	if len(ask[[]string](p, "probe.overflows()")) == 0 {
		t.Error("the probe finds nothing too wide")
	}
}
