package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"houserules/cmd/houserules/internal/page"
	"houserules/core"
	"houserules/core/sim"
	"houserules/core/text"
	"houserules/repl"
)

const defaultGames = 1000

type simFlags struct {
	table            repl.TableFlags
	games, jobs      countFlag
	vs, sweep        onceFlag
	tune, goal       onceFlag
	bot, report, csv string
	byCard, json     bool
	profile          bool
}

func simCommand(a *app) *cobra.Command {
	f := simFlags{games: countFlag{n: defaultGames, most: sim.MaxGames}, jobs: countFlag{most: sim.MaxJobs}}
	command := &cobra.Command{
		Use:   "sim GAME",
		Short: "Playtest a game with bots",
		Long:  "Playtest a game with bots: who wins, how long it takes, and which rules matter.\nCtrl-C stops, and prints what there is so far.",
		Example: "  houserules sim GAME --players 3 --games 5000\n" +
			"  houserules sim GAME --vs RULE --report report.html\n" +
			"  houserules sim GAME --vs \"A RULE IN PLAIN WORDS\"\n" +
			"  houserules sim GAME --sweep NAME=4..8\n" +
			"  houserules sim GAME --by-card --csv figures.csv\n" +
			"  houserules sim GAME --tune NAME=4..12 --goal win_rate=0.5",
		Args: arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			preferCommandLine(command.Flags(), &f.table, &repl.Options{})
			playtest, err := a.preparePlaytest(args[0], &f)
			if err != nil {
				return err
			}
			return a.runPlaytest(playtest, &f)
		},
	}
	flags := command.Flags()
	f.table.Register(flags)
	flags.Var(&f.games, "games", "play `N` games")
	flags.Var(&f.jobs, "jobs", "play `N` games at a time (default one for each core)")
	flags.StringVar(&f.bot, "bot", "", "the `NAME` of the bot for seats that name none (default greedy, or else random)")
	flags.Var(&f.vs, "vs", "compare with a `GAME|RULE|NAME=VALUE`, \"off RULE\", bot:NAME or a rule in plain words, on the same deals")
	flags.Var(&f.sweep, "sweep", "try each value of a setting, as `NAME=A..B` or NAME=A..B:STEP")
	flags.Var(&f.tune, "tune", "find the value of a setting in `NAME=A..B` that comes nearest to --goal")
	flags.Var(&f.goal, "goal", "what --tune aims for, as `FIGURE=VALUE`")
	flags.BoolVar(&f.byCard, "by-card", false, "rank the cards by how much likelier they make a win")
	flags.StringVar(&f.csv, "csv", "", "also write the main table to `FILE.csv`, for a spreadsheet")
	flags.StringVar(&f.report, "report", "", "also write a page with charts and the rules to `FILE.html`")
	flags.BoolVar(&f.profile, "profile", false, "also name the rules and bots that take the most work, with file and line")
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	return command
}

// countFlag is a whole number from 1 to most. It is 0 only as a default.
type countFlag struct{ n, most int64 }

func (c *countFlag) Type() string   { return "int" }
func (c *countFlag) String() string { return strconv.FormatInt(c.n, 10) }

func (c *countFlag) Set(word string) error {
	n, err := strconv.ParseInt(strings.NewReplacer(",", "", "_", "").Replace(strings.TrimSpace(word)), 10, 64)
	if err != nil || n < 1 || n > c.most {
		return core.Mistakef("it takes a whole number from 1 to %s", sim.Whole(c.most))
	}
	c.n = n
	return nil
}

// onceFlag is a text flag that may be given only once.
type onceFlag string

func (o *onceFlag) Type() string   { return "string" }
func (o *onceFlag) String() string { return string(*o) }

func (o *onceFlag) Set(word string) error {
	if *o != "" {
		return core.Mistake("a run takes this flag once; to compare several values of a setting, use --sweep")
	}
	*o = onceFlag(word)
	return nil
}

// checkModes refuses flags that do not go together.
func (f *simFlags) checkModes() error {
	switch {
	case f.vs != "" && f.sweep != "":
		return core.Mistake("--vs and --sweep each make a comparison. Give just one of them.")
	case f.tune != "" && (f.vs != "" || f.sweep != ""):
		return core.Mistake("--tune makes its own comparisons, so it does not go with --vs or --sweep. Give just one of them.")
	case f.goal != "" && f.tune == "":
		return core.Mistake("--goal needs a setting to change. Name it and its range, as in: --tune NAME=4..12")
	case f.byCard && f.sweep != "":
		return core.Mistake("--by-card does not go with --sweep. To rank the cards at another value, use --set or --vs NAME=VALUE.")
	}
	return nil
}

// checkFiles refuses files that could not be written once the games are over.
func (f *simFlags) checkFiles() (err error) {
	f.report, f.csv = text.ExpandHome(f.report), text.ExpandHome(f.csv)
	if f.report != "" && f.csv != "" && filepath.Clean(f.report) == filepath.Clean(f.csv) {
		return core.Mistake("--report and --csv need a file each. Give them different names.")
	}
	if !hasExtension(f.csv, "", ".csv", ".txt") {
		return core.Mistakef("--csv writes a CSV file, so give it a name that ends in .csv, not %q. Any spreadsheet program opens that, and can save it in its own format.", text.Line(f.csv))
	}
	if hasExtension(f.report, ".pdf", ".docx", ".xlsx", ".csv") {
		return core.Mistakef("--report writes a page for a browser, so give it a name that ends in .html, not %q. A browser can print that, or save it as a PDF.", text.Line(f.report))
	}
	if f.report != "" {
		err = page.Report.Check(f.report)
	}
	if f.csv != "" && err == nil {
		err = page.CSV.Check(f.csv)
	}
	if err != nil {
		return core.Mistake(err.Error())
	}
	return nil
}

// preparePlaytest refuses whatever makes no sense, before any game is played.
func (a *app) preparePlaytest(game string, f *simFlags) (*sim.Playtest, error) {
	if err := cmp.Or(f.checkModes(), f.checkFiles()); err != nil {
		return nil, err
	}
	if f.table.Seed == nil {
		f.table.Seed = new(rand.Uint64N(1_000_000_000)) // short enough to type again
	}
	recipe, err := f.table.Recipe(a.options(repl.Options{}).Recipe(game))
	if err != nil {
		return nil, err
	}
	options := sim.Options{Games: f.games.n, Jobs: int(f.jobs.n), Bot: f.bot, ByCard: f.byCard, Command: a.playWords()}
	playtest, err := sim.New(recipe, options)
	switch {
	case err != nil:
		return nil, err
	case f.vs != "":
		return playtest, playtest.Versus(string(f.vs))
	case f.sweep != "":
		return playtest, playtest.Sweep(string(f.sweep))
	case f.tune != "":
		return playtest, playtest.Tune(string(f.tune), string(f.goal))
	}
	return playtest, nil
}

func (a *app) runPlaytest(playtest *sim.Playtest, f *simFlags) error {
	speedOverMemory.Store(true)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program at once
	hideProgress := a.showProgress(playtest)
	report, err := playtest.Run(ctx)
	if err == nil && f.profile && !report.Interrupted {
		report.Profile, err = playtest.Profile(ctx)
	}
	hideProgress()
	if err != nil {
		return err
	}
	if f.json {
		encoder := json.NewEncoder(a.out)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(report)
	} else {
		_, err = fmt.Fprintln(a.out, strings.Join(report.Lines(), "\n"))
	}
	if err != nil {
		return err
	}
	return errors.Join(
		a.saveOutput(page.Report, f.report, func() ([]byte, error) { return page.Render(report, playtest.Rulebooks()) }),
		a.saveOutput(page.CSV, f.csv, report.CSV),
	)
}

// saveOutput writes a file, if it was asked for.
func (a *app) saveOutput(kind page.Output, path string, render func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	content, err := render()
	if err == nil {
		err = kind.Save(path, content)
	}
	if err == nil {
		fmt.Fprintf(a.errOut, "\nWrote %s.\n", text.Line(path))
	}
	return err
}

const progressTick = 150 * time.Millisecond

// showProgress draws a bar on standard error, if that is a terminal, until hide is called.
func (a *app) showProgress(playtest *sim.Playtest) (hide func()) {
	if !isTerminal(a.errOut) {
		return func() {}
	}
	_, total := playtest.Progress()
	bar := progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(a.errOut), progressbar.OptionSetDescription("Playing"),
		progressbar.OptionSetWidth(24), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(),
	)
	over := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		// A bar that cannot be drawn is no reason to stop the games.
		for tick := time.Tick(progressTick); ; {
			select {
			case <-tick:
				done, _ := playtest.Progress()
				_ = bar.Set64(done)
			case <-over:
				_ = bar.Clear()
				return
			}
		}
	})
	return func() {
		close(over)
		drawing.Wait()
	}
}
