package browser

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"houserules/cmd/houserules/internal/relay"
)

func TestTheCreatorChangesARuleInSecret(t *testing.T) {
	room := serve(t, grabTable+" --creator Cy")
	ann, cy := arrive(t, phone, room.Invite, "Ann"), arrive(t, laptop, room.Creator, "Cy")
	ann.see(inHand)
	ann.catchUp()
	const wholePage = `document.body.outerHTML.replace(/ style="[^"]*"/g, "")` // but for sizes, which take some frames to settle
	before := ask[string](ann, wholePage)

	cy.tap("[data-do=desk]")
	cy.tap("[data-do=new-rule]")
	cy.makeRule("forbid grab if true")
	cy.see("[data-outcome]", "in secret")
	cy.tap("[data-do=close]")
	cy.see("[data-secret]", "grab")
	if ann.catchUp(); ask[string](ann, wholePage) != before {
		t.Error("Ann's page has changed")
	}

	ann.try("grab")
	ann.see("[data-notice=error]")
	cy.see("[data-caught=Ann]", "Ann tried “grab")
	ann.openRules("new")
	ann.see("[data-locked]", "Only Cy")
	ann.tap("[data-do=close]")
	ann.move("finish")
	ann.see(ending, "forbid grab if true")
}

func TestASwapChangesEveryonesTable(t *testing.T) {
	people := serve(t, "thegame --seats Ann,Bob").seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	ann.openRules("more")
	ann.tap("[data-do=swap]")
	ann.tap("[data-choice=hate]")
	ann.tap("[data-do=back-to-table]")

	bob.see("h1", "Hate")
	newPlay(people).moves(4)
}

func TestARuleInPlainWords(t *testing.T) {
	people := serve(t, unoTable).seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	bob.openRules("book")
	ann.openRules("new")

	ann.makeRule("sevens skip")
	ann.see("[data-outcome]", "When you play a 7", "misses")
	bob.see("[data-differences]", "When you play a 7")

	// An unclear one changes nothing until an offer is picked.
	ann.makeRule("twos draw two")
	ann.see("[data-do=offer]", "the next player draws 2")
	if bob.catchUp(); bob.has("[data-differences]", "When you play a 2") {
		t.Error("an unclear rule took effect")
	}
	ann.tap("[data-do=offer]", "the next player draws 2")
	bob.see("[data-differences]", "When you play a 2, the next player draws 2")

	// The builder needs no keyboard.
	ann.build("when you play a 3 play reverses")
	ann.tap("[data-do=make-rule]")
	bob.see("[data-differences]", "When you play a 3", "reverses")

	ann.tap("[data-do=undo-change]")
	bob.seeNo("[data-differences]", "When you play a 3")
}

func TestAnUnclearRuleGetsHelpInSight(t *testing.T) {
	ann := arrive(t, sideways, serve(t, unoTable).Invite, "Ann")
	awaitInSight := func(selector string) {
		t.Helper()
		ann.await(js(`probe.find(%s)?.getBoundingClientRect().bottom <= probe.find(".sheet-body").getBoundingClientRect().bottom`, selector))
	}
	ann.openRules("new")
	ann.makeRule("twos draw two")
	awaitInSight("[data-do=offer]")

	ann.makeRule("xylophones quack")
	ann.seeNo("[data-do=offer]")
	awaitInSight("[data-do=example]")

	ann.fill(ruleBox, "sevens skip")
	ann.see("[data-whole]", "whole rule")
	ann.tap("[data-do=make-rule]")
	// The first drawing with an empty box is judged, which is before the room has given its words.
	if ask[bool](ann, `probe.until(() => probe.find("[data-outcome]") && !probe.find("[data-do=clear-rule]")).then(() => !!probe.find("[data-whole]"))`) {
		t.Error("the empty box is called a whole rule")
	}
}

func TestHowToPlayAHomeMadeGameFoldsTheBookkeepingAway(t *testing.T) {
	ann := arrive(t, phone, serve(t, grabTable).Invite, "Ann")
	ann.tap("[data-do=help]")
	ann.see("section", "What is allowed", "There is one prize.")
	ann.seeNo("li", "2 cards each.")
	ann.tap("[data-do=other-rules]")
	ann.see("li", "2 cards each.")
}

// build taps the builder's buttons until the box holds a sentence.
func (p *person) build(sentence string) {
	p.t.Helper()
	for rest := sentence + " "; rest != ""; {
		p.see("[data-builder=ready]")
		if p.has("[data-do=all-words]") {
			p.tap("[data-do=all-words]")
		}
		best := ""
		for _, word := range ask[[]string](p, `probe.findAll("[data-word]").map((button) => button.dataset.word)`) {
			if strings.HasPrefix(rest, word+" ") && len(word) > len(best) {
				best = word
			}
		}
		if best == "" {
			p.fail("the builder has no start of: " + rest)
		}
		p.tap(js("[data-word=%s]", best))
		rest = rest[len(best)+1:]
	}
	p.see("[data-whole]", "whole rule")
}

func TestAChangeThatBreaksTheGameIsTakenBack(t *testing.T) {
	ann := arrive(t, phone, serve(t, unoTable).Invite, "Ann")
	ann.openRules("new")
	ann.earnWarning()
	ann.tap("[data-do=take-back]")
	ann.tap("[data-tab=book]")
	ann.see("[data-differences='0']")
}

// earnWarning makes a rule under which nobody can go out.
func (p *person) earnWarning() {
	p.t.Helper()
	ask[any](p, "probe.wantsWarnings = true")
	p.makeRule("forbid play if seat.hand.count == 1")
	p.see("[data-warning]")
}

func TestTheRulebookChangesByTouch(t *testing.T) {
	people := serve(t, unoTable).seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	ann.openRules("book")
	bob.openRules("book")
	bob.see("[data-differences='0']")

	ann.fill("[data-setting=target] input", "200")
	ann.tap("[data-setting=target] [data-do=set]")
	bob.see("[data-differences]", "Target is 200, not the usual 500")

	ann.tap("[data-rule=your-turn] [data-do=switch]")
	bob.see("[data-rule=your-turn][data-differs=off]")

	ann.tap("[data-do=add-house-rule]")
	ann.tap("[data-choice=stacking]")
	bob.tap("[data-house-rule=stacking] [data-do=drop]")
	ann.see("[data-differences='2']")
}

func TestAnUndoAndAProposalAreVotedOn(t *testing.T) {
	people := serve(t, grabTable+" --with nomic").seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	hand := ann.hand()
	ann.move("draw")
	ann.menu("undo")
	bob.tap("[data-request] [data-do=yes]")
	ann.expectHand(hand)

	ann.openRules("book")
	ann.tap("[data-rule=one-prize] [data-do=switch]")
	ann.see("[data-outcome]", "Bob")
	bob.move("answer yes")
	ann.see("[data-rule=one-prize][data-differs=off]")
}

func TestARulesLuaIsEdited(t *testing.T) {
	people := serve(t, grabTable).seat(laptop, "Ann", "Bob")
	ann, bob := people[0], people[1]
	ann.openRules("book")
	ann.tap("[data-rule=drawing] [data-do=lua]")
	lua := ann.valueOf("textarea[name=script]")

	ann.fill("textarea[name=script]", strings.Replace(lua, "draw(1)", "\ndraw(3) $", 1))
	ann.tap("[data-do=save-script]")
	ann.see("[data-error]", "grab.lua:")
	ann.see("[data-faulty]", "draw(3) $")

	ann.fill("textarea[name=script]", strings.Replace(lua, "draw(1)", "draw(1)\ng:exchnage()", 1))
	ann.tap("[data-do=save-script]")
	ann.see("[data-error]", `Did you mean "exchange"`)
	ann.see("[data-faulty]", "g:exchnage()")

	ann.fill("textarea[name=script]", strings.Replace(lua, "draw(1)", "draw(3)", 1))
	ann.tap("[data-do=save-script]")
	ann.see("[data-outcome]", "drawing changed")
	bob.move("draw")
	bob.expectCards(5)
}

func TestAFileIsSentAndTheRulesAreDownloaded(t *testing.T) {
	ann := arrive(t, laptop, serve(t, grabTable).Invite, "Ann")
	const bonus = `rule "bonus" { text = "A draw brings a second card.", on = "draw", after = function(g, move) move.seat:draw(1) end }`
	ann.openRules("more")
	sendFile := func(content string) {
		ann.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{write(t, "bonus.lua", content)}))
	}
	sendFile("\n" + bonus + "}")
	ann.see("[data-error]", "bonus.lua:2")
	sendFile(bonus)
	ann.see("[data-outcome]", "Ann adds bonus")
	ann.tap("[data-do=back-to-table]")
	ann.move("draw")
	ann.expectCards(4)

	ann.openRules("more")
	if rules := ann.download("[data-do=download]"); !strings.Contains(rules, bonus) {
		t.Errorf("the download lacks the rule that was sent:\n%s", rules)
	}
}

// download taps a control, and gives the file that comes of it.
func (p *person) download(control string) string {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", BrowserContextID: chromedp.FromContext(p.tab).BrowserContextID, DownloadPath: folder, EventsEnabled: new(true),
	})
	noError(p.t, err)
	ctx, cancel := context.WithTimeout(p.tab, hangTime)
	defer cancel()
	progress := chromedp.BrowserEvents(ctx, browser.DownloadProgress)
	p.tap(control)
	for event, err := range progress {
		noError(p.t, err)
		if event.State == "completed" {
			break
		}
	}
	files, err := os.ReadDir(folder)
	if noError(p.t, err); len(files) != 1 {
		p.t.Fatalf("the downloads are %v", files)
	}
	return readFile(p.t, filepath.Join(folder, files[0].Name()))
}

func TestAPlaytestGivesAVerdictOrIsStopped(t *testing.T) {
	ann := arrive(t, phone, serve(t, unoTable+" --set target=200").Invite, "Ann")
	ann.openRules("new")
	ann.makeRule("sevens skip")
	ann.see("[data-outcome]")
	ann.tap("[data-tab=playtest]")
	ann.tap("[data-games='100']")
	ann.see("[data-verdict]", "The last change makes")
	ann.tap("[data-do=figures]", "100")
	ann.see("table", "Ann's seat wins")

	ann.tap("[data-games='10000']")
	ann.see("progress")
	ann.tap("[data-do=cancel-playtest]")
	ann.seeNo("progress")
}

func TestAHalfTypedRuleSurvives(t *testing.T) {
	room := serve(t, grabTable)
	ann, network := annByRelay(t, room.Invite)
	bob := arrive(t, phone, room.Invite, "Bob")
	ann.openRules("new")
	ann.fill(ruleBox, "forbid gr")

	bob.move("draw")
	ann.catchUp()
	ann.press("ab i")
	network.Set(relay.Refusing)
	ann.see("body[data-in-touch=false] dialog")
	ann.press("f t")
	network.Set(relay.Passing)
	ann.catchUp()
	ann.press("r")

	ann.reload()
	ann.openRules("new")
	if got := ann.valueOf(ruleBox); got != "forbid grab if tr" {
		t.Errorf("the box holds %q", got)
	}
}
