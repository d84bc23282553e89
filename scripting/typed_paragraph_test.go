package scripting_test

import "testing"

const (
	foursSentence = "-- 4s-skip, in plain words\nvar \"used\" {}\nrule \"4s-skip\" {\n  on = \"play\",\n\n  text = \"4\",\n}\nrule \"4s-skip-count\" {}\n\n"
	fivesSentence = "-- 5s-skip, in plain words\nrule \"5s-skip\" {}\n\n"
	plainRule     = "rule \"plain\" { text = [[\n-- plain, in plain words\n]] }\n\n"
	useTalk       = "use \"shipped:talk\"\n\n"
)

func TestCutTakesOutASentencesWholeParagraph(t *testing.T) {
	for _, c := range []struct{ script, name, want string }{
		{useTalk + foursSentence + fivesSentence, "4s-skip", useTalk + fivesSentence},
		{foursSentence + fivesSentence + plainRule, "5s-skip", foursSentence + plainRule},
		{plainRule + "local x = 1\n\n" + fivesSentence, "plain", "local x = 1\n\n" + fivesSentence},
		{foursSentence[:len(foursSentence)-1] + fivesSentence, "4s-skip", fivesSentence}, // the blank line was edited out
		{foursSentence + fivesSentence, "4s-skip-count", foursSentence[:len(foursSentence)-len("rule \"4s-skip-count\" {}\n\n")] + "\n" + fivesSentence},
	} {
		if got, found := sharedLua.Cut(c.script, c.name); !found || got != c.want {
			t.Errorf("without %s, the script\n%s\nis\n%s\nwant\n%s", c.name, c.script, got, c.want)
		}
	}
}

func TestAppendUsesALibraryOnce(t *testing.T) {
	if got, want := sharedLua.Append(useTalk+foursSentence, useTalk+fivesSentence[:len(fivesSentence)-2]), useTalk+foursSentence+fivesSentence; got != want {
		t.Errorf("the script is\n%s\nwant\n%s", got, want)
	}
}

func TestACorrectedRuleStaysInItsSentencesParagraph(t *testing.T) {
	corrected := sharedLua.Append(fivesSentence+plainRule, `rule "5s-skip" { on = "draw" }`)
	if rest, _ := sharedLua.Cut(corrected, "5s-skip"); rest != plainRule || corrected == fivesSentence+plainRule {
		t.Errorf("the script is\n%s", corrected)
	}
}
