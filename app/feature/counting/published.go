package counting

// Published returns the counts that others have found for a board past
// [MaxN]: OEIS A000170 and A002562. Above n = 27 none is known.
func Published(n int) (all, classes uint64, known bool) {
	counts, known := map[int][2]uint64{
		22: {2_691_008_701_644, 336_376_244_042},
		23: {24_233_937_684_440, 3_029_242_658_210},
		24: {227_514_171_973_736, 28_439_272_956_934},
		25: {2_207_893_435_808_352, 275_986_683_743_434},
		26: {22_317_699_616_364_044, 2_789_712_466_510_289},
		27: {234_907_967_154_122_528, 29_363_495_934_315_694},
	}[n]
	return counts[0], counts[1], known
}
