package lesson_test

import (
	"os"
	"testing"

	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/internal/learner"
)

// coder opens "Run my code" with real recorders behind it.
func coder(t *testing.T) *learner.Learner {
	l := learner.Open("view=code")
	l.Browser.Diagnose = nodetest.Diagnoser(t)
	return l.Settle()
}

func runProgram(l *learner.Learner, source string) *learner.Learner {
	return l.Do(yourcode.Edit(source), yourcode.RunProgram{}).Settle()
}

func learnersProgram(t *testing.T, name string) string {
	source, err := os.ReadFile("../judge/program/testdata/programs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}
