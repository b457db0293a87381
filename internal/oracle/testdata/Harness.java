import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.security.Permission;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.Pattern;
import javax.tools.*;

/**
 * Compiles and runs one program after another for jdk.go, since a JVM takes seconds to warm up.
 * A request and a response are each a list of strings: their number, and then each one's length and bytes.
 */
public class Harness {
    /** A thread cannot be stopped, so the JVM ends at a limit. -XX:+ExitOnOutOfMemoryError uses the same status. */
    static final int STOPPED = 3;
    static final int MOST_OUTPUT = 1 << 20;

    static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager library = javac.getStandardFileManager(null, null, null);
    static final Thread harness = Thread.currentThread();
    static volatile CompletableFuture<Throwable> ending;

    public static void main(String[] args) throws Exception {
        var in = new DataInputStream(System.in);
        var out = new DataOutputStream(System.out);
        library.setLocation(StandardLocation.CLASS_PATH, List.of());
        catchExits();
        while (true) {
            var request = new ArrayList<String>();
            for (int count = in.readInt(); count > 0; count--) {
                request.add(new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8));
            }
            List<String> rest = request.subList(1, request.size());
            List<String> response = switch (request.get(0)) {
                case "compile" -> compile(rest.get(0), new HashMap<>());
                case "opcodes" -> absentOpcodes(rest);
                default -> run(rest.get(0), rest.get(1), Long.parseLong(rest.get(2)), rest.subList(3, rest.size()));
            };
            out.writeInt(response.size());
            for (String text : response) {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                out.writeInt(bytes.length);
                out.write(bytes);
            }
            out.flush();
        }
    }

    /** Makes System.exit end only the run. The thread waits for ever, since an exception would run its finally blocks. */
    @SuppressWarnings("removal")
    static void catchExits() {
        System.setSecurityManager(new SecurityManager() {
            @Override public void checkPermission(Permission permission) {}

            @Override public void checkExit(int status) {
                if (Thread.currentThread() != harness) {
                    ending.complete(null);
                    new Semaphore(0).acquireUninterruptibly();
                }
            }
        });
    }

    /** Fills in the classes, and returns nothing, or else the line and the message of the first error. */
    static List<String> compile(String source, Map<String, ByteArrayOutputStream> classes) {
        var file = new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            String publicClass;

            @Override public CharSequence getCharContent(boolean lenient) { return source; }

            // The file takes the name of its first public class. Javac also asks about package-info and module-info.
            @Override public boolean isNameCompatible(String name, Kind kind) {
                if (publicClass == null && !name.contains("-")) publicClass = name;
                return name.equals(publicClass);
            }
        };
        var files = new ForwardingJavaFileManager<>(library) {
            @Override public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
                    @Override public OutputStream openOutputStream() { return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream()); }
                };
            }
        };
        var problems = new DiagnosticCollector<JavaFileObject>();
        javac.getTask(null, files, problems, null, null, List.of(file)).call();
        for (var problem : problems.getDiagnostics()) {
            if (problem.getKind() == Diagnostic.Kind.ERROR) {
                classes.clear();
                return List.of("line", "" + problem.getLineNumber(), "refusal", problem.getMessage(Locale.ROOT).split("\n")[0]);
            }
        }
        return List.of();
    }

    /** Returns the names and the values of the result's fields, in turn. */
    static List<String> run(String source, String input, long nanos, List<String> arguments) throws Exception {
        var classes = new LinkedHashMap<String, ByteArrayOutputStream>();
        List<String> refusal = compile(source, classes);
        if (!refusal.isEmpty()) return refusal;
        var loader = new ClassLoader("app", ClassLoader.getPlatformClassLoader()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
            }
        };
        var output = new ByteArrayOutputStream() {
            @Override public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }

            @Override public void write(byte[] bytes, int from, int length) {
                if (size() <= MOST_OUTPUT) super.write(bytes, from, length);
            }
        };
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8))));
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Locale.setDefault(Locale.US);
        ending = new CompletableFuture<>();
        Thread thread = new Thread(() -> ending.complete(callMain(loader, classes.keySet(), arguments)), "main");
        thread.setDaemon(true);
        thread.start();
        // The limit is on the processor's time, so that a busy machine gives the same result. The turns catch a program that sleeps.
        for (int turns = 0; !ending.isDone() || output.size() > MOST_OUTPUT; turns++) {
            long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId());
            if (used > nanos || turns > 3000 || output.size() > MOST_OUTPUT) Runtime.getRuntime().halt(STOPPED);
            thread.join(10);
        }
        var result = new ArrayList<>(List.of("stdout", output.toString(StandardCharsets.UTF_8)));
        if (ending.get() != null) result.addAll(describe(ending.get(), classes.keySet()));
        // A ClassCastException names the loader, and gives a hash too unless the loader is the JVM's own.
        result.replaceAll(text -> text.replace("'app' @" + Integer.toHexString(loader.hashCode()), "'app'"));
        return result;
    }

    /** Calls the main of the public class, or else of the first class that has one, and returns what it throws. */
    static Throwable callMain(ClassLoader loader, Set<String> names, List<String> arguments) {
        try {
            Method main = null;
            for (String name : names) {
                Class<?> type = loader.loadClass(name);
                for (Method method : type.getDeclaredMethods()) {
                    boolean isMain = method.toString().matches("public static .*void \\S+\\.main\\(java\\.lang\\.String\\[]\\).*");
                    if (isMain && (main == null || Modifier.isPublic(type.getModifiers()) && !type.isMemberClass())) main = method;
                }
            }
            if (main == null) return new NoSuchMethodError("main");
            main.setAccessible(true);
            main.invoke(null, (Object) arguments.toArray(String[]::new));
            return null;
        } catch (InvocationTargetException thrown) {
            return thrown.getCause();
        } catch (ReflectiveOperationException | LinkageError thrown) {
            return thrown;
        }
    }

    static List<String> describe(Throwable thrown, Set<String> classes) {
        // If the main class fails in a static initializer, only the cause has a frame in the program.
        StackTraceElement[] frames = thrown.getStackTrace();
        var own = Arrays.stream(frames).filter(frame -> classes.contains(frame.getClassName())).findFirst();
        if (own.isEmpty() && thrown.getCause() != null) {
            own = Arrays.stream(thrown.getCause().getStackTrace()).filter(frame -> classes.contains(frame.getClassName())).findFirst();
        }
        return List.of(
            "exception", thrown.getClass().getSimpleName(),
            "message", Objects.toString(thrown.getMessage(), ""),
            "line", "" + own.map(StackTraceElement::getLineNumber).orElse(0),
            "library", "" + (frames.length > 0 && !classes.contains(frames[0].getClassName())));
    }

    static List<String> absentOpcodes(List<String> sources) throws Exception {
        // Javap's own table has the 201 plain opcodes first. It shows wide as an ending of the opcode that is widened.
        var absent = new ArrayList<>(List.of("wide"));
        Arrays.stream(Class.forName("com.sun.tools.classfile.Opcode").getEnumConstants()).limit(201).forEach(opcode -> absent.add(opcode.toString().toLowerCase(Locale.ROOT)));
        var javap = java.util.spi.ToolProvider.findFirst("javap").orElseThrow();
        Path file = Files.createTempFile("harness", ".class");
        for (String source : sources) {
            var classes = new HashMap<String, ByteArrayOutputStream>();
            compile(source, classes);
            for (var bytes : classes.values()) {
                var listing = new StringWriter();
                javap.run(new PrintWriter(listing), new PrintWriter(listing), "-c", "-p", Files.write(file, bytes.toByteArray()).toString());
                Pattern.compile("(?m)^ *\\d+: ([a-z]\\w*)").matcher(listing.toString()).results()
                    .forEach(found -> absent.remove(found.group(1).replaceAll(".*(load|store|iinc)_w", "wide")));
            }
        }
        Files.delete(file);
        return absent;
    }
}
