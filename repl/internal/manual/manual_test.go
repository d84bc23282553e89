package manual

import (
	"strings"
	"testing"
)

// The real pages are tested in cmd/houserules, which is built with them all.

const samplePage = "# Title\n\n" +
	"Some *plain* words, `a b`, [the end](#the-end) and\n[the web](https://example.org), 1 \\* 2 &amp; <name>.\n\n" +
	"## Lists\n\n" +
	"9. Nine is long enough to need a second line\n10. Ten\n    - inner\n\n" +
	"### Code\n\n" +
	"```console\n$ a typed line is never broken, however long\nbut a line that was printed is wrapped to fit\n```\n\n" +
	"## The end\n\n" +
	"| Key | Meaning |\n|---|---|\n| `a\\|b` | Either |\n\n" +
	"| Key | Default | Meaning |\n|---|---|---|\n| size | | This is too long to stand beside the others |\n"

const sampleShown = `Title
=====

Some plain words, 'a b', the end and the
web (https://example.org), 1 * 2 &
<name>.

Lists
-----

9. Nine is long enough to need a second
   line
10. Ten
    - inner

Code
....

  $ a typed line is never broken, however long
  but a line that was printed is
    wrapped to fit

The end
-------

Key    Meaning
-----  -------
'a|b'  Either

Key: size
    Meaning: This is too long to stand
    beside the others`

func sample() *page { return parsePage(topic{name: "sample", path: "docs/sample.md"}, samplePage) }

func TestAPageIsLaidOutForItsWidth(t *testing.T) {
	got := strings.Join(Style{Width: 40}.showPage(sample()), "\n")
	if want := strings.ReplaceAll(sampleShown, "'", "`"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestColorTakesNoRoomAndEndsWithItsLine(t *testing.T) {
	lines := Style{Width: 40, Color: true}.showPage(sample())
	for _, line := range lines {
		if codes := colorCodes.FindAllString(line, -1); codes != nil && codes[len(codes)-1] != noColor {
			t.Errorf("a color runs on after %q", line)
		}
	}
	if want := "Some " + italic + "plain" + noColor; !strings.HasPrefix(lines[3], want) || !strings.HasSuffix(lines[3], "and the") {
		t.Errorf("got %q", lines[3])
	}
}

func TestASectionComesWithThoseUnderIt(t *testing.T) {
	lines, err := Style{Width: 80, Command: "manual"}.showTopic(sample(), []string{"LIS"})
	got := strings.Join(lines, "\n")
	if err != nil || !strings.HasPrefix(got, "Lists\n") || !strings.HasSuffix(got, "to fit\n\nFor the whole page, type: manual sample") {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestSearchMatchesTheStartOfWords(t *testing.T) {
	p := sample()
	for typed, want := range map[string]bool{"nin sec": true, "inner": true, "ine": false, "nine either": false} {
		if _, got := match(p, p.sections[1], strings.Fields(typed)); got != want {
			t.Errorf("%q: found is %v", typed, got)
		}
	}
}
