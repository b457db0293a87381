package oracle

import (
	"slices"
	"testing"
	"time"
)

// inMain returns a program that has the statements on line 5.
func inMain(statements string) string {
	return "package a.b;\npublic class Queens {\nstatic int runs;\npublic static void main(String[] args) {\n" + statements + "\n}\n}\n"
}

func checkJava(t *testing.T, source string, want JavaResult) {
	t.Helper()
	if got := RunJava(t, JavaRun{Source: source, Stdin: "4\n", Arguments: []string{"5"}, Limit: time.Second}); got != want {
		t.Errorf("%s\ngives %+v, want %+v", source, got, want)
	}
}

func TestJavaProgramsEndAsTheyDoAlone(t *testing.T) {
	for statements, want := range map[string]JavaResult{
		`System.out.print(new java.util.Scanner(System.in).nextInt() + args[0] + "♛"); System.err.print(1);`: {Stdout: "45♛"},

		`System.out.print(++runs);`: {Stdout: "1"},
		`System.out.print(--runs);`: {Stdout: "-1"},
		`try { System.out.print(1); System.exit(3); } finally { System.out.print(2); }`: {Stdout: "1"},

		`int n = m;`:              {Refusal: "cannot find symbol", Line: 5},
		`}} public class B {{`:    {Refusal: "class B is public, should be declared in a file named B.java", Line: 5},
		`throw new Error();`:      {Exception: "Error", Line: 5},
		`int[] a = null; a[0]++;`: {Exception: "NullPointerException", Message: `Cannot load from int array because "<local1>" is null`, Line: 5},
		`Integer.parseInt("x");`:  {Exception: "NumberFormatException", Message: `For input string: "x"`, InLibrary: true, Line: 5},
		`main(args);`:             {Exception: "StackOverflowError", Line: 5},
		`} static { runs /= 0;`:   {Exception: "ExceptionInInitializerError", InLibrary: true, Line: 5},
		`Object o = new Queens(); o = (int[]) o;`: {
			Exception: "ClassCastException", Line: 5,
			Message: "class a.b.Queens cannot be cast to class [I (a.b.Queens is in unnamed module of loader 'app'; [I is in module java.base of loader 'bootstrap')",
		},
	} {
		checkJava(t, inMain(statements), want)
	}
}

func TestAJavaProgramThatIsStoppedDoesNotAffectTheNext(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out what restarts the JVM")
	}
	for _, statements := range []string{`while (true) runs++;`, `while (true) System.out.println(runs);`, `long[] a = new long[1 << 30];`} {
		checkJava(t, inMain(statements), JavaResult{Stopped: true})
	}
	checkJava(t, inMain(`System.out.print(runs);`), JavaResult{Stdout: "0"})
}

func TestJavapFindsOpcodes(t *testing.T) {
	all, absent := AbsentOpcodes(t), AbsentOpcodes(t, inMain(`int i = 0; i += 1000;`), inMain(`runs *= runs;`), "broken")
	used := slices.DeleteFunc(slices.Clone(all), func(opcode string) bool { return slices.Contains(absent, opcode) })
	want := []string{"wide", "iconst_0", "aload_0", "istore_1", "imul", "return", "getstatic", "putstatic", "invokespecial"}
	if len(all) != 202 || all[201] != "jsr_w" || !slices.Equal(used, want) {
		t.Errorf("the programs use %v of %v", used, all)
	}
}
