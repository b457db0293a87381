package mutant

import (
	"fmt"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

// jdk labels a mutant by running it on the real JDK. The status of System.exit is ignored, as that of main is in C.
type jdk struct{}

// LeetCode's imports share the program's first line, so that its lines keep their numbers.
const importsOfJava = "import java.util.*; import java.util.function.*; import java.util.stream.*; "

// The driver calls an entry for each of its arguments, and prints each result as JSON.
const driverOfJava = `
class _Driver {
    public static void main(String[] sizes) {
        for (String size : sizes) {
            int n = Integer.parseInt(size);
            System.out.println("\036");
            Object result = %s;
            System.out.print("\036" + json(result));
        }
    }

    static String json(Object value) {
        if (value instanceof List<?> items) {
            List<String> texts = new ArrayList<>();
            for (Object item : items) texts.add(json(item));
            return texts.toString();
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }
}
`

// JavaRun returns a mutant in Java as a whole program, with the input that it needs. The sizes are as for [Mutant.Run].
func (m Mutant) JavaRun(sizes ...int) oracle.JavaRun {
	n := sizes[len(sizes)-1]
	run := oracle.JavaRun{Source: m.withSize(n), Limit: timeLimit}
	switch p := m.Program; {
	case p.IsEntry:
		run.Source, run.Arguments = importsOfJava+run.Source+fmt.Sprintf(driverOfJava, p.call), numerals(sizes)
	case p.start == "argv":
		run.Arguments = numerals(sizes)
	case p.start == "stdin":
		run.Stdin = fmt.Sprintln(n)
	}
	return run
}

func (jdk) run(tb testing.TB, m Mutant, sizes []int) Label {
	tb.Helper()
	p, n := m.Program, sizes[len(sizes)-1]
	switch r := oracle.RunJava(tb, m.JavaRun(sizes...)); {
	case r.Stopped:
		return Label{Outcome: judge.Stopped}
	case r.Refusal != "" || r.Exception != "":
		return Label{Outcome: judge.Crashed, IsSyntaxError: r.Refusal != ""}
	default:
		return p.label(p.read(r.Stdout, n), n)
	}
}
