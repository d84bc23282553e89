// Package config fills command-line flags from the environment and from a
// configuration file, whose keys are the flags' names.
package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"houserules/core/text"
)

const (
	variablePrefix   = "HOUSERULES_"
	sourceAnnotation = "houserules-source"
	maxFileSize      = 1 << 20
)

// Apply fills each flag of the running command that the command line left out:
// from its HOUSERULES_* variable, or else from houserules.{toml,yaml,yml,json}
// in the working folder, or else in the user's config folder. Such a flag's
// Changed stays false, and [Source] says where its value came from.
//
// known holds the flags of every command. The file may set any of them, and
// all of it is checked whichever command is running.
func Apply(running *pflag.FlagSet, known []*pflag.Flag) error {
	var own []*pflag.Flag
	running.VisitAll(func(f *pflag.Flag) { own = append(own, f) })

	settings := viper.NewWithOptions(viper.WithDecoderRegistry(decoders{}))
	path, err := findFile()
	if err != nil {
		return err
	}
	if path != "" {
		if err := readFile(settings, path); err != nil {
			return err
		}
		if err := checkKeys(settings, path, slices.Concat(known, own)); err != nil {
			return err
		}
	}
	for _, f := range own {
		if configurable(f) && !f.Changed {
			if err := fill(f, settings, path); err != nil {
				return err
			}
		}
	}
	return nil
}

// Source names the variable or file from which [Apply] set f. It returns "" for
// a flag that is from the command line or has its default.
func Source(f *pflag.Flag) string {
	if f == nil || len(f.Annotations[sourceAnnotation]) == 0 {
		return ""
	}
	return f.Annotations[sourceAnnotation][0]
}

// configurable leaves out the flags that make sense only on a command line.
func configurable(f *pflag.Flag) bool {
	return !slices.Contains([]string{"help", "version", "list", "no-config"}, f.Name)
}

// checkKeys checks the file's keys and values. Of two flags with one name, the
// later one counts. It must run before any variable is bound.
func checkKeys(settings *viper.Viper, path string, flags []*pflag.Flag) error {
	byName := map[string]*pflag.Flag{}
	for _, f := range flags {
		if configurable(f) {
			byName[f.Name] = f
		}
	}
	names := slices.Sorted(maps.Keys(byName))
	for _, key := range slices.Sorted(slices.Values(settings.AllKeys())) {
		entry, _ := settings.Get(key).(fileEntry)
		f, ok := byName[key]
		if !ok {
			hint := text.DidYouMean(key, names)
			if hint == "" {
				hint = " The keys are " + text.List(names, "and") + "."
			}
			return fmt.Errorf("%s: there is no key %q.%s", text.Line(path), entry.key, hint)
		}
		if _, err := parse(f, entry.value); err != nil {
			return entry.errorIn(path, err)
		}
	}
	return nil
}

func fill(f *pflag.Flag, settings *viper.Viper, path string) error {
	variable := variablePrefix + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
	settings.MustBindEnv(f.Name, variable)
	switch found := settings.Get(f.Name).(type) {
	case string:
		if err := set(f, fromVariable(f, found), variable); err != nil {
			return fmt.Errorf("The environment variable %s %w.", variable, err)
		}
	case fileEntry:
		if err := set(f, found.value, path); err != nil {
			return found.errorIn(path, err)
		}
	}
	return nil
}

func set(f *pflag.Flag, value any, source string) error {
	arguments, err := parse(f, value)
	if err != nil {
		return err
	}
	for _, argument := range arguments {
		if err := f.Value.Set(argument); err != nil {
			return fmt.Errorf("cannot be %q: %w", argument, err)
		}
	}
	if f.Annotations == nil {
		f.Annotations = map[string][]string{}
	}
	f.Annotations[sourceAnnotation] = []string{source}
	return nil
}
