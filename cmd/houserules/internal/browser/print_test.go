package browser

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
)

const printedMarkup = `</script><img src=x onerror=alert(1)>`

// printedFiles make a game of 11 cards, which take two pages.
var printedFiles = map[string]string{
	"cards.csv": "Name,Copies,Color,Power,Text\n" +
		"Sea Witch,6,,5,Draw a card.\n" +
		"The Extraordinarily Long-Winded Archchancellor of the Deep,1,red,1," + strings.Repeat("Everyone draws a card. ", 20) + "\n" +
		printedMarkup + ",1,,1," + printedMarkup + "\n",
	"reef.lua": `game { title = "` + printedMarkup + `" }
		cards_from "cards.csv"
		look { where = { face = "sea-witch" }, corner = "{power}" }
		cards { value = { 1, 2, 3 }, face = "{value}" }
		look { where = { value = 3 }, print = "plain" }
		action "pass" { text = "` + printedMarkup + `" }`,
}

const measureCards = `[...document.querySelectorAll(".cut")].map((cut) => {
	const box = cut.getBoundingClientRect(), walker = document.createTreeWalker(cut, NodeFilter.SHOW_TEXT), range = new Range();
	let fits = box.left > 0 && box.right < innerWidth, smallest = Infinity;
	while (walker.nextNode()) {
		range.selectNode(walker.currentNode);
		const text = range.getBoundingClientRect();
		if (text.width === 0) continue;
		fits &&= text.left >= box.left && text.right <= box.right && text.top >= box.top && text.bottom <= box.bottom;
		smallest = Math.min(smallest, parseFloat(getComputedStyle(walker.currentNode.parentElement).fontSize) * 0.75);
	}
	return { Width: box.width * 25.4 / 96, Height: box.height * 25.4 / 96, Fits: fits, Points: smallest, Text: cut.textContent, HasArt: !!cut.querySelector(".card") };
})`

func TestAPrintoutFitsBothPapers(t *testing.T) {
	theBrowser(t)
	t.Parallel()
	p := open(t, laptop, "about:blank", "The printout")
	p.prefer("dark", "reduce")
	p.visit("file://" + filepath.ToSlash(writePrintout(t)))
	for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		pdf := call(p, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]}).Data
		if pages := len(regexp.MustCompile(`/Type\s*/Page\b`).FindAll(pdf, -1)); pages != 3 {
			t.Errorf("on %s it takes %d pages, and not one of rules and two of cards", paper, pages)
		}
	}

	// A browser would shrink a page that is wider than the paper, and A4 is the narrower.
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.use(device{name: "A4", width: 793, height: 1122})
	if ask[bool](p, `document.documentElement.scrollWidth > innerWidth || document.images.length > 0`) {
		t.Error("the page is wider than A4, or has an image that a user's text put there")
	}
	cards := ask[[]struct {
		Width, Height, Points float64
		Fits, HasArt          bool
		Text                  string
	}](p, measureCards)
	if len(cards) != 11 || strings.Count(cards[7].Text, printedMarkup) != 2 || !strings.Contains(cards[0].Text, "power 5") ||
		!strings.Contains(cards[0].Text, "5Sea Witch") {
		t.Fatalf("the cards are %+v", cards)
	}
	for i, card := range cards {
		isPokerSize := math.Abs(card.Width-63.5) < 0.1 && math.Abs(card.Height-88.9) < 0.1
		if !isPokerSize || !card.Fits || card.Points < 6 || card.HasArt != (i < 10) {
			t.Errorf("card %d is %+v", i+1, card)
		}
	}
}

func writePrintout(t *testing.T) (path string) {
	t.Helper()
	program, err := buildProgram()
	noError(t, err)
	folder := t.TempDir()
	for name, content := range printedFiles {
		noError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	cmd := exec.Command(program, "print", "reef.lua", "--no-config")
	cmd.Dir, cmd.Env = folder, []string{"HOME=" + folder}
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return filepath.Join(folder, "reef.html")
}
