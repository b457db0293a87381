package site

import (
	"image/color"
	"testing"
)

func TestOnlyAMaskableIconFillsItsCorners(t *testing.T) {
	for maskable, alpha := range map[bool]uint8{false: 0, true: 0xff} {
		icon := iconImage(48, maskable)
		if corner := icon.At(0, 0).(color.NRGBA); corner.A != alpha || icon.At(24, 28) != iconQueen {
			t.Errorf("maskable %t: the corner is %v and the middle %v", maskable, corner, icon.At(24, 28))
		}
	}
}
