package browser

import (
	"os"
	"testing"

	"houserules/cmd/houserules/internal/chromium"
)

// axePath is where .ci/check-js installs axe-core.
const axePath = "../../../../.ci/js/node_modules/axe-core/axe.min.js"

func readAxe(t testing.TB) string {
	t.Helper()
	theBrowser(t)
	if _, err := os.Stat(axePath); err != nil {
		chromium.SkipFor(t, "axe-core is missing: .ci/check-js installs it")
	}
	return readFile(t, axePath)
}

// With preload, axe-core would itself break the page's policy.
const runAxe = `axe.run({preload: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}}).then(({violations}) =>
	violations.map(({id, nodes}) => id + ": " + nodes[0].html.slice(0, 200) + "\n" + nodes[0].failureSummary))`

// audit has axe-core look at a screen on a phone and a laptop, light and dark.
func (p *person) audit(axe, screen string) {
	p.t.Helper()
	defer p.use(p.device)
	for _, d := range []device{laptop, phone} {
		p.use(d)
		for _, colors := range []string{"dark", "light"} {
			p.prefer(colors, "reduce")
			p.auditAsItIs(axe, screen+", in "+colors+" colors")
		}
	}
}

// auditAsItIs has axe-core look once, on the person's present device.
func (p *person) auditAsItIs(axe, screen string) {
	p.t.Helper()
	if !ask[bool](p, `"axe" in window`) {
		ask[any](p, axe+";null")
	}
	for _, violation := range ask[[]string](p, runAxe) {
		p.t.Errorf("%s, on a %s: %s", screen, p.device.name, violation)
	}
}

// expectFit holds that nothing on a screen is wider than a phone, either way up.
func (p *person) expectFit(screen string) {
	p.t.Helper()
	defer p.use(p.device)
	for _, d := range []device{sideways, phone} {
		p.use(d)
		for _, element := range ask[[]string](p, "probe.overflows()") {
			p.t.Errorf("%s is too wide for a %s: %s", screen, d.name, element)
		}
	}
}
