package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl"
)

func listCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "list [GAME]",
		Short:   "List the games, house rules and bots, or those of one game",
		Example: "  houserules list\n  houserules list GAME",
		Args:    arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				return a.listForGame(args[0])
			}
			a.listAll()
			return nil
		},
	}
}

func (a *app) listAll() {
	o := a.options(repl.Options{})
	houseRules := o.Catalog(core.HouseFile)
	var fitting, bots grouping
	forAnyGame := func(rule core.File) bool { return len(rule.Fits) == 0 }
	fitting.add("any game", fileNames(houseRules, forAnyGame)...)
	var rows [][]string
	families, games := o.Families()
	for i, family := range families {
		rows = append(rows, []string{""}, []string{family})
		for _, game := range games[i] {
			t, err := deal(o, game.Name, repl.TableFlags{})
			if err != nil {
				rows = append(rows, []string{"  " + game.Name, "", "It does not load: " + err.Error()})
				continue
			}
			spec := t.Rules().Spec
			rows = append(rows, []string{"  " + game.Name, spec.Game.SeatRange(), text.FirstSentence(spec.Game.Text)})
			fitting.add(game.Name, fileNames(table.Addable(houseRules, spec.HasFile), func(rule core.File) bool { return !forAnyGame(rule) })...)
			bots.add(strings.Join(bot.Names(t.Rules()), ", "), game.Name)
		}
	}
	a.printSection("Games (houserules play NAME)", rows)
	a.printSection("\nHouse rules (--with NAME, or \"add NAME\" at the table)", fitting.rows())
	if own := ownRuleRows(houseRules); own != nil {
		a.printSection("\nYour own house rules", own)
	}
	a.printSection("\nBots (--seats Ann,bot:NAME), and the games that have them", bots.rows())
	if overrides := overrideRows(a.shelf().Overrides()); overrides != nil {
		a.printSection("\nYour own files, which are used in place of shipped ones", overrides)
	}
	fmt.Fprintln(a.out, "\nFor what a game's house rules and bots do, run: houserules list GAME")
}

func (a *app) listForGame(game string) error {
	o := a.options(repl.Options{})
	t, err := deal(o, game, repl.TableFlags{})
	if err != nil {
		return err
	}
	spec := t.Rules().Spec
	a.printSection(spec.Game.Title+", for "+spec.Game.SeatRange(), [][]string{{spec.Game.Text}})
	var own, general, bots [][]string
	for _, rule := range table.Addable(o.Catalog(core.HouseFile), spec.HasFile) {
		if row := []string{rule.Name, rule.About}; len(rule.Fits) > 0 {
			own = append(own, row)
		} else {
			general = append(general, row)
		}
	}
	if own != nil {
		a.printSection("\nIts house rules (--with NAME, or \"add NAME\" at the table)", own)
	}
	a.printSection("\nHouse rules for any game", general)
	for _, name := range bot.Names(t.Rules()) {
		bots = append(bots, []string{name, bot.Describe(t.Rules(), name)})
	}
	a.printSection("\nBots (--seats Ann,bot:NAME)", bots)
	return nil
}

func ownRuleRows(rules []core.File) (rows [][]string) {
	for _, rule := range rules {
		if !rule.Shipped {
			rows = append(rows, []string{rule.Name, cmp.Or(strings.Join(rule.Fits, ", "), "any game"), rule.About})
		}
	}
	return rows
}

func fileNames(files []core.File, wanted func(core.File) bool) (names []string) {
	for _, file := range files {
		if wanted(file) {
			names = append(names, file.Name)
		}
	}
	return names
}

// grouping collects names under headings, in the order that the headings come up.
type grouping struct {
	headings []string
	names    map[string][]string
}

func (g *grouping) add(heading string, names ...string) {
	if g.names == nil {
		g.names = map[string][]string{}
	}
	if g.names[heading] == nil && len(names) > 0 {
		g.headings = append(g.headings, heading)
	}
	g.names[heading] = append(g.names[heading], names...)
}

func (g *grouping) rows() (rows [][]string) {
	for _, heading := range g.headings {
		rows = append(rows, []string{heading, strings.Join(g.names[heading], ", ")})
	}
	return rows
}

func overrideRows(own []core.Source) (rows [][]string) {
	for _, source := range own {
		rows = append(rows, []string{source.Name, fmt.Sprintf("%s. For the shipped one, type %s", text.Line(source.Path), core.ShippedPrefix+source.Name)})
	}
	return rows
}

func (a *app) printSection(title string, rows [][]string) {
	fmt.Fprintln(a.out, strings.Join(append([]string{title}, repl.Columns("  ", rows)...), "\n"))
}

func deal(o repl.Options, game string, flags repl.TableFlags) (*table.Table, error) {
	recipe, err := flags.Recipe(o.Recipe(game))
	if err != nil {
		return nil, err
	}
	return table.New(recipe)
}

func rulesCommand(a *app) *cobra.Command {
	var flags repl.TableFlags
	command := &cobra.Command{
		Use:     "rules GAME",
		Short:   "Print the rulebook of a game and its house rules, as Markdown",
		Example: "  houserules rules GAME --with RULE > rules.md",
		Args:    arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			preferCommandLine(command.Flags(), &flags, &repl.Options{})
			t, err := deal(a.options(repl.Options{}), args[0], flags)
			if err == nil {
				fmt.Fprint(a.out, repl.Markdown(t))
			}
			return err
		},
	}
	flags.Register(command.Flags())
	return command
}
