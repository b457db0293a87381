// Package score measures the judge of Run my code against real runs. All of it is in its tests, except
// the comparison of the Java recorder with the JDK, which the tests of runlog use too.
//
// By default they judge a small seeded sample of mutants, and fail if a verdict disagrees with CPython, Node, gcc, g++ or the JDK.
// Their flags give the figures in docs/own-code.md.
package score
