package boundary

import (
	"reflect"
	"slices"
	"testing"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
)

// allKnowing are the types that lead to every card or every rule.
var allKnowing = []reflect.Type{
	reflect.TypeFor[table.Table](),
	reflect.TypeFor[table.Sight](),
	reflect.TypeFor[core.Rules](),
	reflect.TypeFor[core.View](),
	reflect.TypeFor[core.Position](),
	reflect.TypeFor[core.Spec](),
	reflect.TypeFor[core.State](),
}

// exempt is the one field that is not followed: the Language in the recipe for a
// playtest. Its methods take Rules and give a Spec, but those are of the games that
// the playtest deals for itself. It holds nothing of the table's.
func exempt(holder reflect.Type, field string) bool {
	return holder == reflect.TypeFor[table.Recipe]() && field == "Language"
}

// reachable gives every type that another package can get to from root, by
// exported fields and methods, each with one way to it.
func reachable(root reflect.Type) map[reflect.Type]string {
	ways := map[reflect.Type]string{}
	var visit func(t reflect.Type, way string)
	visit = func(t reflect.Type, way string) {
		if _, seen := ways[t]; seen {
			return
		}
		ways[t] = way
		for _, receiver := range []reflect.Type{t, reflect.PointerTo(t)} {
			for method := range receiver.Methods() {
				if method.IsExported() {
					visit(method.Type, way+"."+method.Name+"()")
				}
			}
		}
		switch t.Kind() {
		case reflect.Struct:
			for _, field := range reflect.VisibleFields(t) {
				if field.IsExported() && !exempt(t, field.Name) {
					visit(field.Type, way+"."+field.Name)
				}
			}
		case reflect.Func: // its arguments too, which may be callbacks
			for _, part := range slices.AppendSeq(slices.Collect(t.Ins()), t.Outs()) {
				visit(part, way)
			}
		case reflect.Map:
			visit(t.Key(), way)
			visit(t.Elem(), way)
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Chan:
			visit(t.Elem(), way)
		}
	}
	visit(root, root.String())
	return ways
}

func TestAPersonLeadsToNothingThatKnowsAll(t *testing.T) {
	for _, root := range []reflect.Type{
		reflect.TypeFor[table.Person](),
		// A person's errors may be these.
		reflect.TypeFor[core.Fault](),
		reflect.TypeFor[core.Refusal](),
	} {
		ways := reachable(root)
		for _, forbidden := range allKnowing {
			if way, ok := ways[forbidden]; ok {
				t.Errorf("%s leads to %s", way, forbidden)
			}
		}
	}
}

// The released Sight is what a Person must not become.
func TestTheWalkFindsWhatASightGivesAway(t *testing.T) {
	if _, ok := reachable(reflect.TypeFor[table.Sight]())[reflect.TypeFor[core.Rules]()]; !ok {
		t.Error("found no way from a Sight to Rules, though Sight.View().Rules() is one")
	}
}

// Package snapshot cannot name the engine's types, because it does not import
// them. It could still carry one in an interface or a function.
func TestSnapshotsArePlainData(t *testing.T) {
	opaque := []reflect.Kind{reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer}
	for _, root := range []reflect.Type{
		reflect.TypeFor[snapshot.Snapshot](),
		reflect.TypeFor[snapshot.Rulebook](),
		reflect.TypeFor[snapshot.Event](),
	} {
		for holder, way := range reachable(root) {
			if holder.Kind() == reflect.Interface {
				t.Errorf("%s is a %s, which may hold anything", way, holder)
			}
			if holder.Kind() != reflect.Struct {
				continue
			}
			for field := range holder.Fields() {
				if !field.IsExported() || slices.Contains(opaque, field.Type.Kind()) {
					t.Errorf("%s.%s is not plain data", way, field.Name)
				}
			}
		}
	}
}
