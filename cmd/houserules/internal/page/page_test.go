package page

import (
	"context"
	"encoding/json"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"houserules/cmd/houserules/internal/chromium"
	"houserules/core"
	"houserules/core/journal"
	"houserules/core/sim"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

// markup would add elements and run a script, if any page took it for HTML.
const markup = `</title></text></svg>"'><script>document.title='hacked'</script><img src=x onerror=alert(1)>&amp;`

// hostile has markup in every text that a script can give, and in its file's name.
const (
	hostileName = `<img src=x>"&`
	hostile     = `
local markup = [[` + markup + `]]
variant { extends = "hate", title = markup, text = markup, by = markup }
setting "motto" { text = markup, default = markup }
action "shrug" { text = markup }
rule "shrugging" { text = markup, on = "shrug", check = function() return "No." end }
rule "busy" { text = markup, on = "turn_start", effect = function(g) g:score(g.turn, 1) end }
rule "broken" { text = markup, on = "round_start", when = function(g) return g.draw.top.color == "red" end, effect = function() error(markup) end }`
)

func render(t *testing.T, game string, vary func(*sim.Playtest) error) []byte {
	t.Helper()
	r := table.Recipe{Language: &scripting.Lua{}}
	r.Game, r.Seats = game, []journal.Seat{{Name: "Ann"}, {Name: "Bob"}}
	r.Library = func(ref string, from core.Source) (core.Source, error) {
		if ref == hostileName {
			return core.Source{Name: ref, Text: hostile}, nil
		}
		return rulesets.Shelf{}.Find(ref, from)
	}
	playtest, err := sim.New(r, sim.Options{Games: 20, Bot: "random", ByCard: game == hostileName, Command: []string{"houserules", "play"}})
	if err == nil && vary != nil {
		err = vary(playtest)
	}
	check(t, err)
	report, err := playtest.Run(t.Context())
	check(t, err)
	page, err := Render(report, playtest.Rulebooks())
	check(t, err)
	return page
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachKindOfReportHasItsChartsAndRules(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		vary   func(*sim.Playtest) error
		wanted []string
	}{
		"plain": {nil, []string{"Win rate", "Final scores", "The rules of thegame", "A card exactly 10 the wrong way"}},
		"vs": {
			func(p *sim.Playtest) error { return p.Versus("trick=5") },
			[]string{"With trick=5, ", "A card exactly 10 the wrong way", "A card exactly 5 the wrong way"},
		},
		"tune": {
			func(p *sim.Playtest) error { return p.Tune("hand_size=5..7", "mean_score=60") },
			[]string{"The search for hand_size", "Score by each hand_size tried", "fresh deals"},
		},
		"sweep": {
			func(p *sim.Playtest) error { return p.Sweep("hand_size=5..7") },
			[]string{"Score by hand_size, with its 95% interval", "With hand_size=5, "},
		},
	} {
		page := string(render(t, "thegame", c.vary))
		for _, want := range append(c.wanted, "<svg", mark) {
			if !strings.Contains(page, want) {
				t.Errorf("the %s page lacks %q", name, want)
			}
		}
		if outside := regexp.MustCompile(`(src|href)=|url\(|<script|<link|NaN`).FindString(page); outside != "" {
			t.Errorf("the %s page has %q in it", name, outside)
		}
	}
}

func TestOnlyAReportOrAnEmptyFileIsReplaced(t *testing.T) {
	t.Parallel()
	page := render(t, "thegame", nil)
	for content, replaced := range map[string]bool{"": true, string(page): true, "<!DOCTYPE html><p>My own page": false} {
		path := filepath.Join(t.TempDir(), "report.html")
		check(t, os.WriteFile(path, []byte(content), 0o600))
		err := Report.Save(path, []byte("new"))
		after, _ := os.ReadFile(path)
		if (err == nil) != replaced || (string(after) == "new") != replaced {
			t.Errorf("saving over %.30q gives %v, and leaves %.30q", content, err, after)
		}
	}
}

// inspector frames the report, and writes down what the browser made of it.
const inspector = `<!DOCTYPE html><pre></pre><iframe width="400" srcdoc="REPORT" onload="
	const page = this.contentDocument, charts = [...page.querySelectorAll('figure :not(.effects) > svg')];
	document.querySelector('pre').textContent = JSON.stringify({
		title: page.title,
		heading: page.querySelector('h1').textContent,
		text: page.body.innerText,
		labels: charts.map(chart => chart.textContent).join(' '),
		injected: page.querySelectorAll('script, img').length,
		drawn: charts.filter(chart => chart.getBBox().width > 100 && chart.getBoundingClientRect().height > 50).length,
		cards: [...page.querySelectorAll('.effects rect')].filter(bar => bar.getBoundingClientRect().width > 5).length,
		overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
	});
	this.remove()"></iframe>`

func TestInABrowser(t *testing.T) {
	t.Parallel()
	browser := chromium.Find(t)
	report := render(t, hostileName, nil)
	var seen struct {
		Title, Heading, Text, Labels     string
		Injected, Drawn, Cards, Overflow int
	}
	dom := browse(t, browser, strings.Replace(inspector, "REPORT", html.EscapeString(string(report)), 1))
	_, found, _ := strings.Cut(dom, "<pre>")
	found, _, _ = strings.Cut(found, "</pre>")
	if err := json.Unmarshal([]byte(html.UnescapeString(found)), &seen); err != nil {
		t.Fatalf("%v in %.500s", err, dom)
	}
	if !strings.Contains(seen.Title, markup) || !strings.HasPrefix(seen.Heading, markup) || seen.Injected > 0 {
		t.Errorf("the title is %q and the heading %q, and %d elements were injected", seen.Title, seen.Heading, seen.Injected)
	}
	// The title, the game's text and author, a setting's text and value, a move, three rules and a fault.
	if n := strings.Count(seen.Text, markup); n < 10 {
		t.Errorf("the markup shows as text only %d times in:\n%s", n, seen.Text)
	}
	if seen.Cards == 0 {
		t.Error("no card has its interval drawn")
	}
	if seen.Drawn != 3 || !strings.Contains(seen.Labels, hostileName+".busy") {
		t.Errorf("%d charts are drawn, with the labels %q", seen.Drawn, seen.Labels)
	}
	if seen.Overflow > 0 {
		t.Errorf("the page is %d pixels too wide for a phone", seen.Overflow)
	}
}

// browse gives the document that a page has become once it is loaded.
func browse(t *testing.T, browser, page string) string {
	t.Helper()
	// Chromium's helpers may still write to its profile as it exits, which t.TempDir would count as a failure.
	folder, err := os.MkdirTemp("", "houserules-browser")
	check(t, err)
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "page.html")
	check(t, os.WriteFile(path, []byte(page), 0o600))
	args := append(chromium.Flags(), "--user-data-dir="+filepath.Join(folder, "profile"), "--dump-dom")
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // only ever spent by a failing test
	defer cancel()
	dom, err := exec.CommandContext(ctx, browser, append(args, "file://"+filepath.ToSlash(path))...).Output()
	check(t, err)
	return string(dom)
}
