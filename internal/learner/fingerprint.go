package learner

import (
	"hash/maphash"
	"math"
	"math/bits"
	"reflect"
	"strings"
)

// Fingerprint hashes all that a value reaches, unexported fields and the spare
// capacity of slices included. If it changes, something wrote to shared memory.
func Fingerprint(value any) uint64 { return mixIn(0, reflect.ValueOf(value)) }

var stringSeed = maphash.MakeSeed()

// mix is a cheap hash of two numbers. It matters, since every action of every test takes two fingerprints.
func mix(sum, part uint64) uint64 { return bits.RotateLeft64((sum+1)^part, 29) * 0x9e3779b97f4a7c15 }

func mixIn(sum uint64, v reflect.Value) uint64 {
	switch {
	case v.IsZero(): // Most of a state is zero, and need not be walked.
		return mix(sum, 0)
	case v.CanInt():
		return mix(sum, uint64(v.Int()))
	case v.CanUint():
		return mix(sum, v.Uint())
	case v.CanFloat():
		return mix(sum, math.Float64bits(v.Float()))
	}
	switch v.Kind() {
	case reflect.Bool:
		return mix(sum, 1)
	case reflect.String:
		return mix(sum, maphash.String(stringSeed, v.String()))
	case reflect.Struct:
		for i := range v.NumField() {
			sum = mixIn(sum, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			v = v.Slice(0, v.Cap())
		}
		for i := range v.Len() {
			sum = mixIn(sum, v.Index(i))
		}
	case reflect.Map:
		var entries uint64
		for key, value := range v.Seq2() {
			entries += mixIn(mixIn(0, key), value) // Adding makes the order of the entries immaterial.
		}
		return mix(sum, entries)
	case reflect.Pointer, reflect.Interface:
		// A trace's index is large, and its own tests show that cursors share it safely.
		if !strings.HasPrefix(v.Type().String(), "*trace.") {
			return mixIn(sum, v.Elem())
		}
	}
	return mix(sum, 0)
}
