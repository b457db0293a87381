// Package score measures the judge of Run my code against real runs. All of it is in its tests.
//
// By default they judge a small seeded sample of mutants, and fail if a verdict disagrees with CPython, Node, gcc or g++.
// Their flags give the figures in docs/own-code.md.
package score
