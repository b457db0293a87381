// Most pairs of halves clash on one of the few longest diagonals. So sort both
// sides by those bits, the key, and cut one side into blocks. The halves in a
// block then have some diagonals in common, and every half of the other side
// whose key holds one of them is skipped, a whole run at a time.
//
// Keys are sorted in Gray-code order, in which neighbours differ by one bit. A
// block that straddles two keys then loses only that bit.

package count

import (
	"math/bits"
	"slices"
)

// sorted is a list of halves in order of key.
type sorted struct {
	masks []uint64
	ends  [1 << chunkStride]int32 // by key
}

func gray(i int) int { return i ^ i>>1 }

// sort takes a key from the bits of the first chunk from shift up.
func (s *sorted) sort(masks []uint64, shift, keys int, pace *pacer) {
	s.masks = slices.Grow(s.masks[:0], len(masks))[:len(masks)]
	clear(s.ends[:keys])
	for part := range slices.Chunk(masks, stepsPerPoll) {
		s.tally(part, shift)
		pace.stopped(len(part))
	}
	var start int32
	for i := range keys {
		end := &s.ends[gray(i)]
		*end, start = start, start+*end
	}
	for part := range slices.Chunk(masks, stepsPerPoll) {
		s.deal(part, shift)
		pace.stopped(len(part))
	}
}

//go:noinline
func (s *sorted) tally(masks []uint64, shift int) {
	for _, mask := range masks {
		s.ends[mask&chunkMask>>(shift&63)]++
	}
}

//go:noinline
func (s *sorted) deal(masks []uint64, shift int) {
	out := s.masks
	for _, mask := range masks {
		end := &s.ends[mask&chunkMask>>(shift&63)]
		out[*end] = mask
		*end++
	}
}

type sieve struct {
	*board
	pace           *pacer
	stored, probes sorted
	block          block
}

// match returns the weighted number of pairs that fit.
func (s *sieve) match(stored, probes *halves, held uint64, w *weights) uint64 {
	if len(stored.plain) > len(probes.plain) {
		stored, probes = probes, stored
	}
	keyBits := min(bits.Len(uint(len(stored.plain)/blockSize))+extraKeyBits, s.chunkBits[0])
	shift, keys := s.chunkBits[0]-keyBits, 1<<keyBits
	s.stored.sort(stored.plain, shift, keys, s.pace)
	s.probes.sort(probes.plain, shift, keys, s.pace)

	var total uint64
	plain, tied := s.stored.masks, stored.tied
	for len(plain)+len(tied) > 0 && !s.pace.stopped(4*blockSize) {
		// A word holds halves of one kind, so that it has one weight.
		var ties [blockWords]int
		common := ^held
		for word := range blockWords {
			from := &plain
			if len(plain) == 0 {
				from, ties[word] = &tied, 1
			}
			size := min(len(*from), 64)
			common &= s.block.load(word, (*from)[:size])
			*from = (*from)[size:]
		}
		s.block.tabulate(&s.chunkBits, held)

		var withPlain, withTied tally
		s.probeRuns(&withPlain, int(common&chunkMask>>shift), keys)
		s.probe(&withTied, probes.tied)
		for word, tie := range ties {
			total += withPlain[word]*w[tie] + withTied[word]*w[tie+1]
		}
	}
	return total
}

// probeRuns meets the block with the probes whose keys avoid common.
func (s *sieve) probeRuns(found *tally, common, keys int) {
	var start, end int32
	for i := range keys {
		key := gray(i)
		if key&common != 0 {
			if start < end {
				s.probe(found, s.probes.masks[start:end])
			}
			start = s.probes.ends[key]
		}
		end = s.probes.ends[key]
	}
	s.probe(found, s.probes.masks[start:end])
}

func (s *sieve) probe(found *tally, masks []uint64) {
	for len(masks) > 0 {
		size := min(len(masks), stepsPerPoll/blockWords)
		s.block.count(found, masks[:size])
		if masks = masks[size:]; s.pace.stopped(size * blockWords) {
			return
		}
	}
}

// extraKeyBits makes keys a little finer than blocks.
const extraKeyBits = 2
