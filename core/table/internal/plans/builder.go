package plans

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/recent"
	"houserules/core/text"
)

// Builder makes rules from plans, and keeps the last few. Loaded scripts are
// frozen, so using them again is the same as loading them afresh.
type Builder struct {
	language core.Language
	files    *Files
	options  core.Options // the part that no plan changes

	specs     recent.Cache[uint64, *core.Spec]  // by stackKey
	byOptions recent.Cache[string, *core.Rules] // so that equal plans share their rules
	byPair    recent.Cache[Pair, *core.Rules]
	originals recent.Cache[originalKey, *core.Rules]

	vocabularies recent.Cache[*core.Rules, core.Vocabulary]
}

// NewBuilder gives a builder for the match that a header starts.
func NewBuilder(language core.Language, files *Files, h journal.Header, uncached bool) *Builder {
	options := core.Options{Host: h.Host, HostIsBot: h.HostBot, Uncached: uncached, Legacy: core.LegacyOf(h.OlderFormat)}
	return &Builder{language: language, files: files, options: options}
}

// Detached gives a builder that shares no rules with b, for another goroutine.
// It reads no files, so it builds only plans that b has built.
func (b *Builder) Detached() *Builder {
	return &Builder{language: b.language, files: &Files{replaying: true}, options: b.options}
}

// Load runs a plan's scripts. The files that they bring are added to it.
func (b *Builder) Load(p *Plan) (*core.Spec, error) {
	if spec, ok := b.specs.Get(p.stackKey()); ok {
		return spec, nil
	}
	spec, err := b.language.Load(b.stack(p))
	if err != nil {
		return nil, b.withoutContents(err, p)
	}
	b.specs.Put(p.stackKey(), spec)
	return spec, nil
}

func (b *Builder) stack(p *Plan) core.Stack {
	library := func(ref string, from core.Source) (core.Source, error) { return b.files.bring(p, ref, from) }
	return core.Stack{Sources: p.roots(), Library: library, Asleep: p.Asleep, Legacy: b.options.Legacy}
}

// Typos gives the likely typos in one file of a plan, or none if the plan does not load.
func (b *Builder) Typos(p *Plan, file string) []*core.Fault {
	stack := b.stack(p)
	stack.Proofread = file
	spec, err := b.language.Load(stack)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(spec.Doubts, func(doubt *core.Fault) bool { return doubt.Advice })
}

// Build gives the rules of a plan, of which the players know only public.
func (b *Builder) Build(p, public *Plan) (*core.Rules, error) {
	spec, err := b.Load(p)
	if err != nil {
		return nil, err
	}
	o := b.options
	o.Seats, o.Settings, o.Switches = p.seatNames(), map[string]core.Value{}, p.Switches
	// A reload may have given a setting another type or range.
	for _, s := range spec.Settings {
		if value, ok := p.Settings[s.ID()]; ok && parse.SuitsSetting(spec, s, value) {
			o.Settings[s.ID()] = value
		}
	}
	if public != p {
		o.Public, err = b.Build(public, public)
		if err != nil {
			return nil, err
		}
	}
	key := fmt.Sprintf("%p %p %q %v %v", spec, o.Public, o.Seats, o.Settings, o.Switches)
	if rules, ok := b.byOptions.Get(key); ok {
		return rules, nil
	}
	rules, err := core.NewRules(spec, o)
	if err == nil {
		b.byOptions.Put(key, rules)
	}
	return rules, err
}

// Check gives the error, if any, that keeps a plan's rules from being built.
func (b *Builder) Check(p *Plan) error {
	_, err := b.Build(p, p)
	return err
}

// Rules gives the rules of plans that have been built before.
func (b *Builder) Rules(pair Pair) *core.Rules {
	if rules, ok := b.byPair.Get(pair); ok {
		return rules
	}
	rules, err := b.Build(pair.Plan, pair.Public)
	if err != nil {
		panic(fmt.Sprintf("rules that loaded once did not load again: %v", err))
	}
	b.byPair.Put(pair, rules)
	return rules
}

// SeatsChanged must be called when the seats of plans that were built have changed.
func (b *Builder) SeatsChanged() { b.byPair = recent.Cache[Pair, *core.Rules]{} }

// withoutContents keeps a file that is no script from being quoted in its error.
// It may be any file, and hold anything.
func (b *Builder) withoutContents(err error, p *Plan) error {
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok {
		return err
	}
	source, _ := p.Source(fault.File)
	name := filepath.Base(source.Path)
	if source.Path == "" || strings.Contains(strings.ToLower(name), ".lua") {
		return err
	}
	if heading := b.language.Describe(source); heading.Title != "" || heading.About != "" {
		return err
	}
	message := text.Line(name) + " cannot be loaded as a script. If it is meant to be one, end its name in .lua to see what is wrong."
	if core.HoldsSheet(name) {
		message = text.Line(name) + " is a sheet, not a script. To make a game of its cards: houserules new my-game --cards " + text.Line(text.QuotePath(source.Path))
	}
	return &core.Fault{Message: message, File: fault.File}
}
