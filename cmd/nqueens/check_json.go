package main

import "github.com/nqueens/nqueens/app/judge"

// A jsonVerdict is what --json prints. Scripts rely on it, so it is kept apart from
// the packed form that the page's workers send, which may change.
type jsonVerdict struct {
	Outcome        judge.Outcome `json:"outcome"`
	Headline       string        `json:"headline"`
	N              int           `json:"n"`
	Boards         int           `json:"boards"`
	Invalid        int           `json:"invalid"`
	Duplicate      int           `json:"duplicate"`
	Missing        int           `json:"missing"`
	Truncated      bool          `json:"truncated"`
	MissingChecked bool          `json:"missingChecked"`
	Suspects       []string      `json:"suspects"`

	InvalidBoards   []jsonBoard `json:"invalidBoards"`
	DuplicateBoards []jsonBoard `json:"duplicateBoards"`
	MissingBoards   []jsonBoard `json:"missingBoards"`
	Reading         string      `json:"reading"`
	PassedOver      []int       `json:"passedOver"`

	Task     judge.Task   `json:"task"`
	Total    *uint64      `json:"total"`
	Complete bool         `json:"complete"`
	Matches  []string     `json:"matches"`
	Summary  []string     `json:"summary"`
	Sizes    []judge.Size `json:"sizes"`
}

type jsonBoard struct {
	Line   int      `json:"line,omitempty"`
	Size   int      `json:"size"`
	Queens [][2]int `json:"queens"`
	Note   string   `json:"note"`
}

func publish(v judge.Verdict) jsonVerdict {
	passed := []int{}
	for _, line := range v.PassedOver.Lines {
		passed = append(passed, line.Number)
	}
	return jsonVerdict{
		v.Outcome, v.Headline, v.N, v.Boards, v.Invalid, v.Duplicate, v.Missing, v.Truncated, v.MissingChecked, v.Suspects,
		publishBoards(v.InvalidBoards), publishBoards(v.DuplicateBoards), publishBoards(v.MissingBoards), v.Reading, passed,
		v.Task, v.Total, v.Complete, orEmpty(v.Matches), orEmpty(v.Summary), orEmpty(v.Sizes),
	}
}

// orEmpty makes a list [] in JSON, and never null.
func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

func publishBoards(list judge.List) []jsonBoard {
	boards := make([]jsonBoard, list.Len())
	for i := range boards {
		b := list.At(i)
		boards[i] = jsonBoard{b.Line, b.Size, [][2]int{}, b.Note}
		for _, queen := range b.Queens() {
			boards[i].Queens = append(boards[i].Queens, [2]int{queen.Row, queen.Col})
		}
	}
	return boards
}
