package oracle

import (
	"flag"
	"testing"
)

// RunSeeded runs a package's tests with a fixed seed for its rapid properties,
// unless -rapid.seed gives another.
func RunSeeded(m *testing.M) {
	if err := flag.Set("rapid.seed", "1850"); err != nil {
		panic(err)
	}
	m.Run()
}
