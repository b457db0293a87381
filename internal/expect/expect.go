// Package expect holds the assertions that the app's tests share.
package expect

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Same compares by type and value, unexported fields included. An empty slice or map equals nil.
func Same[T any](t testing.TB, got, want T) {
	t.Helper()
	if reflect.DeepEqual(got, want) {
		return // This is much faster than working out a difference.
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// Says checks that a value, when printed, contains some words. A no-break space counts as a space.
func Says(t testing.TB, got any, words string) {
	t.Helper()
	if text := strings.ReplaceAll(fmt.Sprint(got), "\u00a0", " "); !strings.Contains(text, words) {
		t.Errorf("%q lacks %q", text, words)
	}
}
