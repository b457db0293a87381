package scan

import "slices"

// A Value is a number or a mark. Every negative number is −1, and none exceeds Huge.
type Value int32

// Huge is the largest number. The marks come after it: see [Mark].
const Huge Value = 1<<30 + 1

// Marks that are not spelt with one character.
const (
	True Value = Huge + 2 + iota
	False
	None
	minus // the code of −1, which some grids have for an empty square
	junk  // a word where a value should be
)

// The scanner reads one byte for each character. These bytes stand for what ASCII lacks.
const (
	blank         = "\x1f" // a cell with nothing in it
	firstSymbol   = 0x80   // and on: an index into Text.symbols
	foreignLetter = 0xfe
	undecodable   = 0xff
)

// Mark returns the value of a character that is no digit.
func Mark(c byte) Value { return Huge + 1 + Value(c) }

// IsNumber reports whether v is a number.
func (v Value) IsNumber() bool { return v <= Huge }

// IsLetter reports whether v is a letter from a to z, in either case.
func (v Value) IsLetter() bool { return v > Huge && isLetter(v.Code()) }

// Code returns a byte that tells marks apart. All numbers above 0 share one.
func (v Value) Code() byte {
	switch {
	case v > Huge:
		return byte(v - Huge - 1)
	case v == 0:
		return '0'
	case v < 0:
		return byte(minus - Huge - 1)
	}
	return '1'
}

// A Role is what a mark stands for in a grid.
type Role uint8

// The roles.
const (
	Unusual Role = iota // a letter or sign that grids seldom use
	Either              // X, #, O and their like serve for both
	Queen
	Vacant
)

var asciiRoles = func() (roles [256]Role) {
	for role, marks := range map[Role]string{Either: "XxOoT*#+@~1", Queen: "Qq", Vacant: "._-0F" + blank} {
		for _, mark := range marks {
			roles[mark] = role
		}
	}
	roles[True.Code()], roles[False.Code()], roles[None.Code()], roles[minus.Code()] = Queen, Vacant, Vacant, Vacant
	return roles
}()

// Role returns what a value stands for in a grid.
func (t *Text) Role(v Value) Role { return t.roles[v.Code()] }

// Count returns how many of values have a role.
func (t *Text) Count(values []Value, role Role) (count int) {
	for _, v := range values {
		if t.Role(v) == role {
			count++
		}
	}
	return count
}

// HasQueens reports whether any mark can only be a queen.
func (t *Text) HasQueens() bool {
	return slices.ContainsFunc(t.values, func(v Value) bool { return t.Role(v) == Queen && v != True })
}

// Spell returns a mark as it was written.
func (t *Text) Spell(v Value) string {
	switch code := v.Code(); {
	case code >= firstSymbol:
		return string(t.symbols[code-firstSymbol])
	case code < ' ':
		return map[Value]string{True: "true", False: "false", None: "null", minus: "-1", junk: "?", Mark(blank[0]): " "}[Mark(code)]
	default:
		return string(rune(code))
	}
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return c|0x20-'a' < 26 }

// isMark reports whether a character is one that grids commonly use.
func isMark(c byte) bool { return asciiRoles[c] != Unusual || firstSymbol <= c && c < foreignLetter }

func valueOf(c byte) Value {
	if isDigit(c) {
		return Value(c - '0')
	}
	return Mark(c)
}
