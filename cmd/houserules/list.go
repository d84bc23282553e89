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
		Use:     "list",
		Short:   "List the games, house rules and bots",
		Example: "  houserules list",
		Args:    arguments(0, 0),
		Run: func(*cobra.Command, []string) {
			o := a.options(repl.Options{})
			var games, rules, bots [][]string
			for _, game := range o.Catalog(core.GameFile, core.VariantFile) {
				t, err := deal(o, game.Name, repl.TableFlags{})
				if err != nil {
					games = append(games, []string{game.Name, "", "It does not load: " + err.Error()})
					continue
				}
				about := t.Rules().Spec.Game
				games = append(games, []string{game.Name, about.SeatRange(), about.Text})
				bots = append(bots, []string{game.Name, strings.Join(bot.Names(t.Rules()), ", ")})
			}
			for _, rule := range o.Catalog(core.HouseFile) {
				rules = append(rules, []string{rule.Name, cmp.Or(strings.Join(rule.Fits, ", "), "any game"), rule.About})
			}
			a.printSection("Games (houserules play NAME)", games)
			a.printSection("\nHouse rules (--with NAME, or \"add NAME\" at the table)", rules)
			a.printSection("\nBots (--seats Ann,bot:NAME)", bots)
			if overrides := overrideRows(a.shelf().Overrides()); overrides != nil {
				a.printSection("\nYour own files, which are used in place of shipped ones", overrides)
			}
		},
	}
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
