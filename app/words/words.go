// Package words writes the numbers, lists and names that every feature's sentences share.
package words

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

type Count interface{ ~int | ~int64 | ~uint64 }

// Number writes a count with commas between the thousands.
func Number[T Count](count T) string {
	digits := strconv.FormatUint(uint64(count), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Signed writes a number with a true minus sign.
func Signed(number int) string { return strings.Replace(strconv.Itoa(number), "-", "−", 1) }

// Plural writes a count and its noun.
func Plural[T Count](count T, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return Number(count) + " " + noun + "s"
}

// List writes "a, b and c", or with another word before the last item.
func List[T ~string](items []T, conjunction string) string {
	var text strings.Builder
	for i, item := range items {
		switch {
		case i > 0 && i == len(items)-1:
			text.WriteString(" " + conjunction + " ")
		case i > 0:
			text.WriteString(", ")
		}
		text.WriteString(string(item))
	}
	return text.String()
}

// Capital capitalises a text that begins with an ASCII letter.
func Capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// ReadNumber reads a number whose digits may be grouped. A fraction or a huge number is rounded to the nearest
// that fits, and exact is then false.
func ReadNumber(text string) (number int64, isNumber, exact bool) {
	groups := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '_' || unicode.IsSpace(r) })
	if len(groups) > 1 && len(groups[len(groups)-1]) != 3 {
		return 0, false, false // 1,2 is a list or a decimal, not 12.
	}
	text = strings.Join(groups, "")
	if number, err := strconv.ParseInt(text, 10, 64); err == nil {
		return number, true, true
	}
	real, err := strconv.ParseFloat(text, 64)
	if math.IsNaN(real) || err != nil && real == 0 {
		return 0, false, false
	}
	const limit = 1 << 62
	number = int64(math.Round(min(max(real, -limit), limit)))
	return number, true, float64(number) == real
}

// Ranges writes ascending numbers as in "1 to 4, 6 and 7".
func Ranges(numbers []int) string {
	var parts []string
	for numbers = slices.Compact(slices.Clone(numbers)); len(numbers) > 0; {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length < 3 {
			parts, numbers = append(parts, strconv.Itoa(numbers[0])), numbers[1:]
		} else {
			parts, numbers = append(parts, strconv.Itoa(numbers[0])+" to "+strconv.Itoa(numbers[length-1])), numbers[length:]
		}
	}
	return List(parts, "and")
}
