// Runs Solution.java in Java's debugger for each n in the arguments, and prints what trace.py prints,
// less the queens and the boards.
import com.sun.jdi.*;
import com.sun.jdi.event.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.ToolProvider;

class Trace {
    // The listing calls Log with the outcome of each clause of its test.
    static final String LOG = """
        class Log {
            static String none = "", tests = none;
            static boolean test(int along, boolean hit) { tests += along + " " + hit + ";"; return hit; }
            static int slope(int slope) { tests += "slope " + slope + ";"; return slope; }
            static void ended() {}
            public static void main(String[] sizes) {
                for (String n : sizes) {
                    try {
                        new Solution().solveNQueens(Integer.parseInt(n));
                    } catch (ArrayIndexOutOfBoundsException e) {
                        tests += "throws;";
                    }
                    ended();
                }
            }
        }""";

    record Call(String name, int line, Map<String, Integer> values) {
        public String toString() {
            return "{\"Name\":\"%s\",\"Values\":%s}".formatted(name, values.toString().replaceAll("(\\w+)=", "\"$1\":"));
        }
    }

    static class Visit {
        int line, depth;
        boolean returned;
        List<Call> calls;
        List<List<Integer>> sets;
        List<String> tests = new ArrayList<>();

        public String toString() {
            return "{\"Line\":%d,\"Depth\":%d,\"Returned\":%b,\"Calls\":%s,\"Sets\":%s,\"Tests\":%s}"
                .formatted(line, depth, returned, calls, sets, tests);
        }
    }

    static final List<Visit> visits = new ArrayList<>();
    static List<String> source;
    static List<Call> stack = List.of(); // The outermost is solveNQueens.
    static ClassType log;
    static final List<ArrayReference> arrays = new ArrayList<>();

    public static void main(String[] sizes) throws Exception {
        source = Files.readAllLines(Path.of("Solution.java"));
        Files.writeString(Path.of("Log.java"), LOG);
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-g", "-proc:none", "Solution.java", "Log.java");
        var launcher = Bootstrap.virtualMachineManager().defaultConnector();
        var arguments = launcher.defaultArguments();
        arguments.get("options").setValue("-cp . -Xint -XX:+UseSerialGC");
        arguments.get("main").setValue("Log " + String.join(" ", sizes));
        VirtualMachine vm = launcher.launch(arguments);
        for (String name : List.of("Log", "Solution")) {
            var request = vm.eventRequestManager().createClassPrepareRequest();
            request.addClassFilter(name);
            request.enable();
        }
        while (true) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDeathEvent) return;
                if (event instanceof ClassPrepareEvent prepared) setBreakpoints(prepared.referenceType());
                if (event instanceof BreakpointEvent stop) stopAt(stop);
            }
            events.resume();
        }
    }

    static void setBreakpoints(ReferenceType type) throws Exception {
        if (type.name().equals("Log")) log = (ClassType) type;
        for (Location line : type.allLineLocations()) {
            if (List.of("solveNQueens", "search", "attacked", "ended").contains(line.method().name())) {
                type.virtualMachine().eventRequestManager().createBreakpointRequest(line).enable();
            }
        }
    }

    // A breakpoint comes before its line, so what it shows is the state after the visit before.
    static void stopAt(BreakpointEvent stop) throws Exception {
        if (!visits.isEmpty()) takeTests();
        if (stop.location().method().name().equals("ended")) {
            System.out.println(visits);
            visits.clear();
            return;
        }
        int line = stop.location().lineNumber();
        String text = source.get(line - 1).strip();
        if (visits.isEmpty() && !text.startsWith("search(")) return;
        List<Call> before = stack;
        stack = calls(stop.thread(), visits.isEmpty() ? List.of() : before);
        if (visits.isEmpty()) findArrays(stop.thread().frame(0).thisObject());
        var sets = sets();
        if (!visits.isEmpty() && stack.size() < before.size()) {
            visit(before.get(stack.size() - 1).line, true, sets);
        } else if (!visits.isEmpty()) {
            last().calls = stack.subList(1, stack.size());
            last().sets = sets;
        }
        if (!text.equals("}")) visit(line, false, sets);
    }

    static Visit last() { return visits.get(visits.size() - 1); }

    static void visit(int line, boolean returned, List<List<Integer>> sets) {
        Visit visit = new Visit();
        visit.line = line;
        visit.depth = stack.size() - 1;
        visit.returned = returned;
        visit.calls = stack.subList(1, stack.size());
        visit.sets = sets;
        visits.add(visit);
    }

    static void takeTests() throws Exception {
        Field field = log.fieldByName("tests");
        String tests = ((StringReference) log.getValue(field)).value();
        if (tests.isEmpty()) return;
        for (String test : tests.split(";")) last().tests.add('"' + test + '"');
        log.setValue(field, log.getValue(log.fieldByName("none")));
    }

    // Only the innermost call can have changed. A variable keeps its last value when it goes out of scope, as in Python.
    static List<Call> calls(ThreadReference thread, List<Call> before) throws Exception {
        int depth = thread.frameCount() - 2;
        StackFrame frame = thread.frame(0);
        Map<String, Integer> values = new TreeMap<>(depth < before.size() ? before.get(depth).values : Map.of());
        frame.getValues(frame.visibleVariables()).forEach((variable, value) -> values.put(variable.name(), ((IntegerValue) value).value()));
        List<Call> calls = new ArrayList<>(before.subList(0, depth));
        calls.add(new Call(frame.location().method().name(), frame.location().lineNumber(), values));
        return calls;
    }

    // Each question to the debugger is a round trip, so the arrays are looked up once for each run.
    static void findArrays(ObjectReference solution) {
        arrays.clear();
        for (String name : List.of("cols", "diag", "anti")) {
            Field field = solution.referenceType().fieldByName(name);
            arrays.add(field == null ? null : (ArrayReference) solution.getValue(field));
        }
    }

    static List<List<Integer>> sets() {
        List<List<Integer>> sets = new ArrayList<>();
        for (ArrayReference array : arrays) {
            List<Value> marks = array == null ? List.of() : array.getValues();
            List<Integer> indexes = new ArrayList<>();
            for (int i = 0; i < marks.size(); i++) {
                if (((BooleanValue) marks.get(i)).value()) indexes.add(i);
            }
            sets.add(indexes);
        }
        return sets;
    }
}
