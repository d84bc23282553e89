package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"houserules/core"
	"houserules/core/sim"
	"houserules/repl"
)

type simFlags struct {
	table             repl.TableFlags
	options           sim.Options
	vs, sweep, report string
	json              bool
}

func simCommand(a *app) *cobra.Command {
	var f simFlags
	command := &cobra.Command{
		Use:   "sim GAME",
		Short: "Playtest a game with bots",
		Args:  arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			preferCommandLine(command.Flags(), &f.table, &repl.Options{})
			return a.simulate(args[0], f)
		},
	}
	flags := command.Flags()
	f.table.Register(flags)
	flags.Int64Var(&f.options.Games, "games", 1000, "play `N` games")
	flags.StringVar(&f.options.Bot, "bot", "", "the bot, by `NAME`, for seats that name none (default greedy, or else random)")
	flags.IntVar(&f.options.Jobs, "jobs", 0, "play `N` games at a time (default one for each core)")
	flags.StringVar(&f.vs, "vs", "", "compare with a `GAME|RULE|NAME=VALUE`, on the same deals")
	flags.StringVar(&f.sweep, "sweep", "", "try each value of a setting, as `NAME=A..B` or NAME=A..B:STEP")
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	return command
}

func (a *app) simulate(game string, f simFlags) error {
	if f.options.Games < 1 || f.options.Jobs < 0 {
		return core.Mistake("--games and --jobs take a whole number, from 1.")
	}
	recipe, err := f.table.Recipe(a.options(repl.Options{}).Recipe(game))
	if err != nil {
		return err
	}
	f.options.Command = []string{program, "play"}
	playtest, err := sim.New("", recipe, f.options)
	if err == nil && f.vs != "" {
		err = playtest.Versus(f.vs)
	} else if err == nil && f.sweep != "" {
		err = playtest.Sweep(f.sweep)
	}
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	report, err := playtest.Run(ctx)
	if err != nil {
		return err
	}
	if f.json {
		return json.NewEncoder(a.out).Encode(report)
	}
	_, err = fmt.Fprintln(a.out, strings.Join(report.Lines(), "\n"))
	return err
}
