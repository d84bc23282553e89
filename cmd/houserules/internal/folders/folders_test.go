package folders

import (
	"path/filepath"
	"testing"
)

func TestBases(t *testing.T) {
	home := t.TempDir()
	in := func(path string) string { return filepath.Join(home, path) }
	unix := Bases{Config: in(".config"), State: in(".local/state")}
	for _, c := range []struct {
		system, config, state string
		want                  Bases
	}{
		{"linux", "", "", unix},
		{"linux", "~/config", "state", unix},
		{"linux", in("c"), in("s"), Bases{Config: in("c"), State: in("s")}},
		{"darwin", ".", "", Bases{Config: in("Library/Application Support"), State: in("Library/Application Support")}},
		{"windows", "", "", Bases{Config: in("roaming"), State: in("local"), FormerConfig: in("local")}},
		{"windows", in("c"), "~", Bases{Config: in("c"), State: in("local")}},
	} {
		environment := map[string]string{
			"HOME": home, "APPDATA": in("roaming"), "LOCALAPPDATA": in("local"), "XDG_CONFIG_HOME": c.config, "XDG_STATE_HOME": c.state,
		}
		if got := find(c.system, func(name string) string { return environment[name] }); got != c.want {
			t.Errorf("on %s, with %q and %q: got %+v; want %+v", c.system, c.config, c.state, got, c.want)
		}
	}
}
