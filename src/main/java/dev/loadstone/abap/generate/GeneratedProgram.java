package dev.loadstone.abap.generate;

import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.Globals;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.data.row.JavaCompilation;
import dev.loadstone.data.row.RowClasses;
import dev.loadstone.model.problem.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A program as Java classes: one for its global variables, and one {@link Frame} per subprogram that can be reached. */
public final class GeneratedProgram {
    private static final String GLOBALS = "G";

    private final JavaNames names;
    private final List<Subprogram> entries;
    private final int firstBuilder;
    private final Inclusions inclusions;
    private final Map<String, Subprogram> byClassName = new HashMap<>();
    private final String source;
    private final Map<String, byte[]> classFiles;
    private final Class<? extends Globals> globals;

    /** The entries are the subprograms that {@link Globals#newFrame} can make, by their place in this list. */
    public GeneratedProgram(Program program, List<Subprogram> entries, StatementHooks hooks) {
        this.names = new JavaNames(program);
        inclusions = program.inclusions();
        this.entries =
                Stream.concat(entries.stream(), program.builders().stream()).toList();
        firstBuilder = entries.size();
        List<Subprogram> reached = reachedFrom(this.entries);
        reached.forEach(subprogram -> names.findAddressed(stepsOf(subprogram)));
        reached.forEach(subprogram -> byClassName.put(JavaNames.PACKAGE + "." + names.of(subprogram), subprogram));
        ClassMembers globalMembers = new ClassMembers(names);
        StringBuilder classes = new StringBuilder();
        reached.forEach(subprogram -> classes.append(
                frameClass(subprogram, new Writers(names, new ClassMembers(names), globalMembers, hooks))));
        classes.append(globalsClass(program, new Writers(names, globalMembers, globalMembers, hooks)));
        classes.append(names.constantClasses());
        source = names.header() + classes;
        classFiles = JavaCompilation.compile(source, RowClasses.loader());
        globals = JavaCompilation.load(classFiles, JavaNames.PACKAGE + "." + GLOBALS, Globals.class);
        try {
            globals.getClassLoader()
                    .loadClass(JavaNames.PACKAGE + ".Pool")
                    .getField("values")
                    .set(null, names.constants().toArray());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot give the generated code its constants", impossible);
        }
    }

    /** The entries and all that they call, directly or not. */
    public static List<Subprogram> reachedFrom(List<Subprogram> entries) {
        List<Subprogram> reached = new ArrayList<>(entries);
        Set<Subprogram> known = new HashSet<>(entries);
        for (int index = 0; index < reached.size(); index++) {
            IrTrees.all(stepsOf(reached.get(index)), Subprogram.class).stream()
                    .filter(known::add)
                    .forEach(reached::add);
        }
        return reached;
    }

    private static List<Step> stepsOf(Subprogram subprogram) {
        return Stream.concat(subprogram.body().stream(), subprogram.epilogue().stream())
                .toList();
    }

    public Globals instantiate(Run run) {
        try {
            return globals.getConstructor(Run.class).newInstance(run);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot start the generated code", impossible);
        }
    }

    /** The public field that holds a variable, in its frame or in the {@link Globals}. */
    public String fieldOf(Variable variable) {
        return "v" + names.numberOf(variable);
    }

    /** Whether that field holds a cell that stands for the variable's value, rather than the value. */
    public boolean holdsCell(Variable variable) {
        return names.isCell(variable);
    }

    public Subprogram subprogramOf(Frame frame) {
        return Objects.requireNonNull(byClassName.get(frame.getClass().getName()));
    }

    public String source() {
        return source;
    }

    public Map<String, byte[]> classFiles() {
        return Collections.unmodifiableMap(classFiles);
    }

    private String frameClass(Subprogram subprogram, Writers out) {
        String start = declare(subprogram.variables(), out);
        String body = out.steps(subprogram.body());
        String epilogue = out.hooks().beforeReturn() + out.steps(subprogram.epilogue());
        return """
                public final class %1$s extends %2$s {
                final G g;
                %1$s(%3$s run, G globals) { super(run); g = globals; start(); }
                public %9$s part() { return %4$s; }
                protected %10$s inclusions() { return %11$s; }
                final int start() { %5$s return 0; }
                protected int body() { %6$s return 0; }
                protected int epilogue() { %7$s return 0; }
                %8$s}
                """.formatted(
                        names.of(subprogram),
                        names.of(Frame.class),
                        names.of(Run.class),
                        names.constant(subprogram.where()),
                        start,
                        body,
                        epilogue,
                        out.methods().source(),
                        names.of(Place.class),
                        names.of(Inclusions.class),
                        names.constant(inclusions));
    }

    private String globalsClass(Program program, Writers out) {
        Map<Boolean, List<Variable>> byLifetime = program.globals().stream()
                .collect(Collectors.partitioningBy(variable -> variable.lifetime() == Variable.Lifetime.WORKER));
        String worker = declare(byLifetime.getOrDefault(true, List.of()), out);
        String perPackage = declare(byLifetime.getOrDefault(false, List.of()), out);
        return """
                public final class G extends %1$s {
                final G g = this;
                public G(%2$s run) { super(run); }
                public %3$s newFrame(int entry) { return frame0(entry); }
                protected int firstBuilder() { return %8$s; }
                    protected int beginWorker() { %4$s return 0; }
                protected int beginPackage() { %5$s return 0; }
                %6$s%7$s}
                """.formatted(
                        names.of(Globals.class),
                        names.of(Run.class),
                        names.of(Frame.class),
                        worker,
                        perPackage,
                        frameMakers(),
                        out.methods().source(),
                        String.valueOf(firstBuilder));
    }

    private String frameMakers() {
        int perMethod = 200;
        StringBuilder makers = new StringBuilder();
        for (int first = 0; first <= entries.size(); first += perMethod) {
            makers.append("final %s frame%s(int entry) { switch (entry) {\n".formatted(names.of(Frame.class), first));
            for (int entry = first; entry < Math.min(entries.size(), first + perMethod); entry++) {
                makers.append("case %s: return new %s(run, this);\n".formatted(entry, names.of(entries.get(entry))));
            }
            boolean more = first + perMethod <= entries.size();
            makers.append(
                    more
                            ? "default: return frame" + (first + perMethod) + "(entry); } }\n"
                            : "default: throw new IllegalArgumentException(); } }\n");
        }
        return makers.toString();
    }

    private static String declare(List<Variable> variables, Writers out) {
        return out.methods().block(variables.stream().map(out.places()::declare).toList());
    }
}
