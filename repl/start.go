package repl

import "houserules/core/table"

// Play starts a game, and runs the prompt until its input ends.
func Play(o Options, game string, flags TableFlags) error {
	f := newFront(o)
	defer f.close()
	if err := f.deal(game, flags); err != nil {
		return err
	}
	return f.begin()
}

func (f *front) deal(game string, flags TableFlags) error {
	recipe, err := flags.Recipe(f.Recipe(game))
	if err != nil {
		return err
	}
	t, err := table.New(recipe)
	if err != nil {
		return err
	}
	return f.startSaving(t, f.Save)
}

// begin introduces a game that was just dealt, and plays it.
func (f *front) begin() error {
	first := f.interruptible(f.Begin)
	if !f.JSON {
		first.Lines = append(f.opening(), first.Lines...)
	}
	for _, doubt := range f.sight(f.speaker()).Doubts() {
		first.Lines = append(first.Lines, "Warning: "+doubt.Error())
	}
	return f.run(first)
}
