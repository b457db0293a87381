package shapes

import "testing"

func TestAPowerOfTenHasItsDigitsRaised(t *testing.T) {
	if got := powerOfTen(12); got != "10¹²" {
		t.Errorf("got %q", got)
	}
}
