package org.plyscope.catalog.rules;

import com.google.gson.GsonBuilder;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.plyscope.catalog.lesson.Inputs;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.text.InputException;

/** The process that compiles rules in Java, and finds their states. Its twin for Python is plyscope_rules.py. */
final class JavaRules {
    /** What is wrong with the rules, in the words that follow their file's name. */
    private static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Fault(long line, String cause) {
            super((line > 0 ? ", line " + line : "") + ": " + cause);
        }
    }

    private final Path folder;
    private final Path file;
    private final List<Position> positions = new ArrayList<>();
    private final Map<Object, Integer> numbers = new HashMap<>();

    private JavaRules(Path folder, Path file) {
        this.folder = folder;
        this.file = file;
    }

    /** Takes the folder to write to, the file, the depth, the most states and moves, and a colon with the class's name. */
    public static void main(String[] args) throws IOException {
        System.setOut(System.err);
        JavaRules rules = new JavaRules(Path.of(args[0]), Path.of(args[1]));
        StateGraph game;
        try {
            game = rules.run(args[5].substring(1), Integer.parseInt(args[2]));
        } catch (Fault fault) {
            game = StateGraph.faulty(String.valueOf(fault.getMessage()));
        } catch (ReflectiveOperationException
                | RuntimeException
                | LinkageError
                | AssertionError
                | VirtualMachineError thrown) {
            rules.positions.clear();
            rules.numbers.clear();
            game = StateGraph.faulty(String.valueOf(rules.placed(thrown).getMessage()));
        }
        String json =
                new GsonBuilder().serializeSpecialFloatingPointValues().create().toJson(game);
        Files.write(rules.folder.resolve(RulesProcess.RESULT), json.getBytes(StandardCharsets.UTF_8));
        // The rules may have started threads.
        System.exit(0);
    }

    private StateGraph run(String className, int depth) throws IOException, ReflectiveOperationException {
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        List<Method> starts = new ArrayList<>();
        for (String name : compile()) {
            Stream.of(loader.loadClass(name).getDeclaredMethods())
                    .filter(method -> method.getName().equals("start") && Modifier.isStatic(method.getModifiers()))
                    .filter(method ->
                            method.getParameterCount() == 0 && Position.class.isAssignableFrom(method.getReturnType()))
                    .filter(method -> className.isEmpty()
                            || method.getDeclaringClass().getSimpleName().equals(className))
                    .forEach(starts::add);
        }
        if (starts.isEmpty()) {
            throw new Fault(
                    lineOf("implements"),
                    "there is no class " + (className.isEmpty() ? "" : className + " ")
                            + "with public static Position start()");
        } else if (starts.size() > 1) {
            List<String> names = starts.stream()
                    .map(start -> start.getDeclaringClass().getSimpleName())
                    .sorted()
                    .toList();
            return new StateGraph("", names, "", List.of(), List.of(), -1);
        }
        starts.get(0).setAccessible(true);
        return explore((Position) starts.get(0).invoke(null), depth);
    }

    /** Returns the names of the classes. */
    private List<String> compile() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        // As a text without a name, the class need not be called as its file is.
        String source = source();
        JavaFileObject text = new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return source;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.equals("module-info");
            }
        };
        List<String> options =
                List.of("-d", folder.toString(), "-proc:none", "-g", "-sourcepath", String.valueOf(file.getParent()));
        compiler.getTask(null, null, said, options, null, List.of(text)).call();
        for (Diagnostic<?> each : said.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                throw new Fault(
                        text.equals(each.getSource()) ? each.getLineNumber() : 0,
                        each.getMessage(Locale.ROOT).replaceAll("\\s++", " "));
            }
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(each -> folder.relativize(each).toString())
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .toList();
        }
    }

    /** Goes ply by ply, so that a game which is too large can be told the depth that fits. */
    private StateGraph explore(Position start, int depth) throws IOException {
        List<String> players = List.of(start.playerName(Player.MAX), start.playerName(Player.MIN));
        List<StateGraph.State> states = new ArrayList<>();
        numberOf(start);
        int moves = 0;
        int cutAt = -1;
        try (OutputStream progress =
                new BufferedOutputStream(Files.newOutputStream(folder.resolve(RulesProcess.PROGRESS)))) {
            for (int ply = 0; states.size() < positions.size(); ply++) {
                for (int end = positions.size(); states.size() < end; progress.write(0)) {
                    states.add(state(positions.get(states.size()), ply < depth && cutAt < 0));
                    moves += states.get(states.size() - 1).moves().size();
                    cutAt = cutAt < 0 && (positions.size() > StateGraph.MOST_STATES || moves > StateGraph.MOST_MOVES)
                            ? ply
                            : cutAt;
                }
            }
        }
        return new StateGraph("", List.of(), "", players, states, cutAt);
    }

    private StateGraph.State state(Position position, boolean goesOn) {
        boolean isOver = position.isOver();
        Double value = isOver
                ? Double.valueOf(position.score())
                : position.hasEstimates(0) ? Double.valueOf(position.estimate()) : null;
        String picture = position.toString();
        refuseIf(
                value != null && value.isNaN(),
                isOver ? "score" : "estimate",
                "returns NaN, which is no number",
                picture);
        refuseIf(
                !isOver && (value == null) == positions.get(0).hasEstimates(0),
                "hasEstimates",
                "must say the same of all positions",
                picture);
        int[] moves = isOver || !goesOn ? new int[0] : position.moves();
        refuseIf(
                goesOn && !isOver && moves.length == 0, "moves", "gives no move, though the game is not over", picture);
        List<String> names = Arrays.stream(moves).mapToObj(position::moveName).toList();
        refuseIf(Set.copyOf(names).size() < names.size(), "moveName", "gives two moves one name, in " + names, picture);
        List<Double> odds = position.isChanceNode()
                ? Arrays.stream(moves).mapToObj(position::chanceProbability).toList()
                : List.of();
        double sum = odds.stream().mapToDouble(p -> p >= 0 ? p : Double.NaN).sum();
        refuseIf(!odds.isEmpty() && !(Math.abs(sum - 1) < 1e-9), "chanceProbability", "does not add up to 1", picture);
        int hash = position.key().hashCode();
        List<Integer> targets = new ArrayList<>();
        for (int move : moves) {
            Position next = position.play(move);
            refuseIf(
                    !picture.equals(position.toString())
                            || hash != position.key().hashCode(),
                    "play",
                    "changes the position; it must return a new one",
                    picture);
            refuseIf(next == null, "play", "returns null", picture);
            targets.add(numberOf(next));
        }
        return new StateGraph.State(picture, position.turn() == Player.MAX, isOver, value, names, targets, odds);
    }

    private int numberOf(Position position) {
        return numbers.computeIfAbsent(position.key(), key -> {
            positions.add(position);
            return positions.size() - 1;
        });
    }

    private void refuseIf(boolean isWrong, String method, String cause, String picture) {
        if (isWrong) {
            throw new Fault(
                    lineOf("public\\s+\\S+\\s+" + method),
                    method + " " + cause + ". The position is " + InputException.brief(picture.replace('\n', '/')));
        }
    }

    private Fault placed(Throwable thrown) {
        Throwable cause = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError
                ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                : thrown;
        int line = Stream.of(cause.getStackTrace())
                .filter(frame -> String.valueOf(file.getFileName()).equals(frame.getFileName()))
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(0);
        return new Fault(line, "it threw " + cause);
    }

    /** The first line that matches, or 0. */
    private long lineOf(String pattern) {
        String source = source();
        Matcher found = Pattern.compile(pattern + "\\b").matcher(source);
        return found.find() ? source.substring(0, found.end()).lines().count() : 0;
    }

    private String source() {
        return Inputs.open(file, text -> text);
    }
}
