package learner

import (
	"testing"
)

func TestAFingerprintNoticesAWriteToSharedMemory(t *testing.T) {
	list, table, number := make([]int, 1, 2), map[string]bool{"a": true}, 0.5
	state := struct {
		list  []int
		table map[string]bool
		any   any
	}{list, table, &number}
	for name, write := range map[string]func(){
		"an element":     func() { list[0]++ },
		"spare capacity": func() { list[:2][1]++ },
		"a map":          func() { table["a"] = false },
		"a pointer":      func() { number++ },
	} {
		before := Fingerprint(state)
		if again := Fingerprint(state); again != before {
			t.Fatal("the fingerprint changes by itself")
		}
		write()
		if Fingerprint(state) == before {
			t.Errorf("it misses a write to %s", name)
		}
	}
}
