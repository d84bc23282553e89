package core

import "slices"

// Expiry says when a rule stops applying. The zero value is never, and at most one
// field is set.
type Expiry struct {
	Turn  int // the last turn in which it applies: see [Position.Turns]
	Round int // the last round
	// Now makes it a one-off: it hears `adopt` once, as it joins a game in progress.
	Now bool
}

// IsTimed reports whether the rule lasts until a turn or a round.
func (e Expiry) IsTimed() bool { return e.Turn > 0 || e.Round > 0 }

// Lasts reports whether the rule never expires.
func (e Expiry) Lasts() bool { return e == Expiry{} }

// Left counts the turns or rounds that a timed rule has left, the present one included.
func (e Expiry) Left(p Position) int {
	if e.Turn > 0 {
		return max(0, e.Turn+1-p.Turns())
	}
	return max(0, e.Round+1-p.Round())
}

// HasRunOut reports whether a rule will never apply again in this game.
func (e Expiry) HasRunOut(p Position) bool {
	return e.Now && p.pending == nil || e.IsTimed() && e.Left(p) == 0
}

// HasExpiring reports whether any rule is timed or a one-off.
func (r *Rules) HasExpiring() bool { return r.hasExpiring }

// timedWhen gives a timed rule's `when`, which no longer holds once the rule has run
// out. It reads only whether that is so, and not the count of turns, so that the
// cache needs no path for each turn.
func (r *rule) timedWhen() Hook {
	return func(c *Call) (Reply, error) {
		switch {
		case c.read(readRunOut, r.index).Truth():
			return Reply{}, nil
		case r.When == nil:
			return Reply{Yes: true}, nil
		default:
			return r.When(c)
		}
	}
}

// oneOffsOnlyIn lists the one-offs that a has and b lacks.
func oneOffsOnlyIn(a, b *Rules) (found []*rule) {
	for _, rule := range a.rules {
		if !rule.Expires.Now {
			continue
		}
		if i := IndexOf(b.Spec.Rules, rule.ID()); i < 0 || !b.Spec.Rules[i].Expires.Now {
			found = append(found, rule)
		}
	}
	return found
}

// hears reports whether a rule hears an event that is only for some files. A one-off
// hears it when the rule itself is new, though its file may not be.
func (m *machine) hears(b *binding, files []string) bool {
	if b.Expires.Now {
		return slices.Contains(m.oneOffs, b.rule)
	}
	return slices.Contains(files, b.fileKey())
}
