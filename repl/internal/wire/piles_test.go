package wire

import (
	"reflect"
	"testing"

	"houserules/core/snapshot"
)

func TestEveryFieldOfAPileIsCompared(t *testing.T) {
	for field := range reflect.TypeFor[snapshot.Pile]().Fields() {
		var pile snapshot.Pile
		switch value := reflect.ValueOf(&pile).Elem().FieldByIndex(field.Index); value.Kind() {
		case reflect.String:
			value.SetString("x")
		case reflect.Int:
			value.SetInt(1)
		case reflect.Bool:
			value.SetBool(true)
		default:
			value.Set(reflect.MakeSlice(field.Type, 1, 1))
		}
		if samePile(pile, snapshot.Pile{}) {
			t.Errorf("a change to a pile's %s would not be sent", field.Name)
		}
	}
}
