package table_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
)

func say(who table.Person, words string) error {
	_, err := who.Amend(table.SentencePrefix + words)
	return err
}

// typedNames lists the typed rules in force, with a minus before each that is off.
func typedNames(t *table.Table) (names []string) {
	for i, rule := range t.Rules().Spec.Rules {
		if rule.File == core.TypedFile && t.Rules().IsOn(i) {
			names = append(names, rule.Name)
		} else if rule.File == core.TypedFile {
			names = append(names, "-"+rule.Name)
		}
	}
	return names
}

func hasTypedVariable(t *table.Table) bool {
	return slices.ContainsFunc(t.Rules().Spec.Vars, func(v core.Var) bool { return v.File == core.TypedFile })
}

func TestAllThatASentenceBecameComesAndGoesTogether(t *testing.T) {
	t.Parallel()
	w := startWalk(t, recipe("uno", 2, 1), false)
	ann := w.Person("Ann", table.Access{})
	must(t, say(ann, "you may play a red card at most 2 times a round"))
	name, all := ann.LatestSentence().Name, typedNames(w.Table)
	if len(all) < 2 || !hasTypedVariable(w.Table) {
		t.Fatalf("the sentence became only %v", all)
	}
	if droppable := ann.Rulebook().Droppable; !slices.Equal(droppable, []string{name}) {
		t.Errorf("%v can be dropped, want just %s", droppable, name)
	}
	found, err := ann.Find(name)
	if err != nil || !strings.Contains(found.Source, "var ") || !strings.Contains(found.Source, all[1]) {
		t.Errorf("its script is not whole: %v\n%s", err, found.Source)
	}
	expect := func(line string, want []string) {
		t.Helper()
		must(t, w.amend(line))
		if got := typedNames(w.Table); !slices.Equal(got, want) || hasTypedVariable(w.Table) != (want != nil) {
			t.Fatalf("after %s the typed rules are %v, want %v", line, got, want)
		}
	}
	expect("off "+name, []string{"-" + all[0], "-" + all[1]})
	expect("on "+name, all)
	expect("swap thegame", nil)
	if asleep := ann.Rulebook().Asleep; !slices.Equal(asleep, []string{name}) {
		t.Errorf("%v are asleep, want just %s", asleep, name)
	}
	expect("swap uno", all)
	expect("drop "+name, nil)
	w.checkReplay()
}

func TestALibraryThatDoesNotFitPutsNoOtherSentenceToSleep(t *testing.T) {
	t.Parallel()
	w := startWalk(t, recipe("uno", 2, 1), false)
	for _, words := range []string{"no talking", "at the start of each turn, play reverses", "you can't play red"} {
		must(t, w.amend(table.SentencePrefix+words))
	}
	all := typedNames(w.Table)
	must(t, w.amend("swap thegame")) // which has its own talk, and no colors
	if awake, asleep := typedNames(w.Table), w.ruleMaker().Rulebook().Asleep; !slices.Equal(awake, all[:2]) || !slices.Equal(asleep, all[2:]) {
		t.Errorf("%v are awake and %v asleep, of %v", awake, asleep, all)
	}
	_, err := table.New(w.NextRecipe(w.recipe.Library))
	must(t, err)
	must(t, w.amend("swap uno"))
	if awake := typedNames(w.Table); !slices.Equal(awake, all) {
		t.Errorf("%v have woken, want %v", awake, all)
	}
	w.checkReplay()
}

// asking is a house rule whose move asks for whatever change its player words.
const asking = `houserule {}
action "decree" { text = "Ask for a change.", talk = true, takes = some_text {} }
rule "decree" { text = "Asks for it twice.", on = "decree", effect = function(g, move)
  g:amend(move.text)
  g:amend(move.text)
end }`

func TestARuleCanAskForASentence(t *testing.T) {
	t.Parallel()
	r := recipe("uno", 2, 1, "asking")
	r.Library = folder{"asking": asking}.find
	w := startWalk(t, r, false)
	for _, words := range []string{"4s skip", "set the target to 200", "zebras skip", "drop 5s-skip"} {
		must(t, w.actor().Play("decree "+words))
	}
	log := strings.Join(w.actor().Log(0), "\n")
	for _, want := range []string{"makes the rule 4s-skip", "It counts once", "sets target to 200", "so already", `"zebras"`, "No house rule"} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %q:\n%s", want, log)
		}
	}
	if got := typedNames(w.Table); !slices.Equal(got, []string{"4s-skip"}) {
		t.Errorf("the typed rules are %v", got)
	}
	w.checkReplay()
}

func TestASaveFromBeforeSentencesReadsNone(t *testing.T) {
	t.Parallel()
	r := recipe("uno", 2, 1, "asking")
	r.Language, r.Library = withoutGrammar{&language}, folder{"asking": asking}.find
	old, err := table.New(r)
	must(t, err)
	must(t, old.As("Ann", false).Play("decree 4s skip"))
	r.Language = &language
	again, err := table.Replay(old.Journal(), "the save", r, nil)
	must(t, err)
	if d := difference(again.As("", false).Log(0), old.As("", false).Log(0)); d != "" || typedNames(again) != nil {
		t.Errorf("the replay has the rules %v, and its log differs:%s", typedNames(again), d)
	}
}

func TestAWinnerAnswersWithASentence(t *testing.T) {
	t.Parallel()
	r := recipe("crazy-eights", 2, 1, "bartok")
	r.Set, r.Deck = []string{"hand_size=1"}, []string{"clubs-3", "hearts-4", "clubs-5"}
	w := startWalk(t, r, false)
	must(t, w.actor().Play("play clubs-3"))
	err := w.actor().Play("twos draw two")
	unclear, ok := errors.AsType[*core.Unclear](err)
	if !ok || len(unclear.Offers) == 0 || !isProposal(w.Position()) {
		t.Fatalf("an unclear answer gives %v, and must leave the question open", err)
	}
	must(t, w.actor().Play(unclear.Offers[0]))
	if len(typedNames(w.Table)) != 1 || isProposal(w.Position()) {
		t.Errorf("the typed rules are %v", typedNames(w.Table))
	}
	w.checkReplay()
}

func TestASecretSentenceGivesItsNamesUp(t *testing.T) {
	t.Parallel()
	const words = "you may play at most 9 times a turn"
	r := recipe("thegame", 2, 1, "creator", "nomic")
	r.Host = "Nick"
	w := startWalk(t, r, false)
	nick := w.Person("Nick", table.Access{})
	must(t, say(nick, words))
	name, secret := nick.LatestSentence().Name, typedNames(w.Table)
	must(t, say(w.Person("Ann", table.Access{}), words))
	must(t, w.Person("Bob", table.Access{}).Play("yes"))
	if all := typedNames(w.Table); len(all) != 2*len(secret) || !slices.Equal(all[len(secret):], secret) {
		t.Fatalf("the typed rules are %v, want %v after their secret twins", all, secret)
	}
	must(t, w.amend("drop secret-"+name))
	if all := typedNames(w.Table); !slices.Equal(all, secret) || !hasTypedVariable(w.Table) {
		t.Errorf("without the secret one, the typed rules are %v, want %v", all, secret)
	}
	w.checkReplay()
}

func TestAGameStartsWithSentences(t *testing.T) {
	t.Parallel()
	r := recipe("uno", 2, 1, "when you play a 4, the next player draws 1", "play to 50", "Bob can't play blue", "no wilds", "play to 50")
	r.Library = folder{"no wilds": `houserule { text = "A file of that name." }`}.find
	w := startWalk(t, r, false)
	next, err := table.New(w.NextRecipe(r.Library))
	must(t, err)
	for _, h := range []journal.Header{w.Journal().Header, next.Journal().Header} {
		if !slices.Equal(h.With, []string{"no wilds"}) || len(h.Set) != 1 || strings.Count(h.Typed, "in plain words") != 2 {
			t.Errorf("the game starts with %q and %q, and the typed rules:\n%s", h.With, h.Set, h.Typed)
		}
	}
	w.checkReplay()
}
