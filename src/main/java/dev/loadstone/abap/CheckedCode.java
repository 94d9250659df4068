package dev.loadstone.abap;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.check.Compilation;
import dev.loadstone.abap.check.LocatedProblem;
import dev.loadstone.abap.check.RoutineChecker;
import dev.loadstone.abap.check.SourceUnit;
import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.generate.GeneratedProgram;
import dev.loadstone.abap.generate.StatementHooks;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.Execution;
import dev.loadstone.abap.runtime.RequestRanges;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.StatementListener;
import dev.loadstone.model.check.ImplicitDependencies;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Code that has been checked, with its problems and its typed tree. Many threads may run it. */
public final class CheckedCode {
    private final Compilation compilation;
    private final List<Subprogram> entries;
    private @Nullable GeneratedProgram generated;
    private @Nullable GeneratedProgram hooked;

    /** The check may be asked to run twice. */
    CheckedCode(Compilation first, String object, Consumer<RoutineChecker> check) {
        List<Subprogram> checked = run(first, object, check);
        Optional<Compilation> second = first.withTechnicalComponents();
        compilation = second.orElse(first);
        entries = second.map(again -> run(again, object, check)).orElse(checked);
    }

    private static List<Subprogram> run(Compilation compilation, String object, Consumer<RoutineChecker> check) {
        return DeepStack.call(() -> {
            RoutineChecker routines = new RoutineChecker(compilation, object);
            check.accept(routines);
            return routines.finish();
        });
    }

    /** Its own problems, by part and line; none for using a faulty library or source. */
    public List<Problem> problems() {
        return own().map(LocatedProblem::toProblem).toList();
    }

    List<CodeProblem> codeProblems() {
        return own().map(LocatedProblem::problem).toList();
    }

    private Stream<LocatedProblem> own() {
        return compilation.findings().stream().filter(finding -> finding.part().origin() == SourceUnit.Origin.OWN);
    }

    /** The stores that its SELECTs read, those of the library code that it calls included. */
    public Set<Name> storesRead() {
        return compilation.storesRead();
    }

    /** Whether it asks for the request's filter. */
    public boolean readsFilter() {
        return program().subprograms().stream()
                .flatMap(subprogram -> IrTrees.all(subprogram.body(), Value.Call.class).stream())
                .anyMatch(call -> call.method().getDeclaringClass() == RequestRanges.class);
    }

    public ImplicitDependencies needs() {
        return compilation.needs();
    }

    public Program program() {
        return compilation.program();
    }

    /** The routines and rules that the engine calls. */
    public List<Subprogram> entries() {
        return entries;
    }

    /** Writes and compiles the Java; refused if this code, or any that it uses, has problems. */
    public GeneratedProgram generate(StatementHooks hooks) {
        if (!compilation.isSound()) {
            throw new Refusal(compilation.findings().stream()
                    .map(LocatedProblem::toProblem)
                    .toList());
        }
        return DeepStack.call(() -> new GeneratedProgram(program(), entries, hooks));
    }

    Execution start(RoutineHost host) {
        return start(host, withoutHooks());
    }

    Execution startListening(RoutineHost host, Function<Inspector, StatementListener> listener) {
        GeneratedProgram code = withHooks();
        Execution execution = start(host, code);
        execution.run().listen(listener.apply(new Inspector(code, program(), execution.globals())));
        return execution;
    }

    Execution start(RoutineHost host, GeneratedProgram code) {
        return new Execution(new Run(host, compilation.buffering()), code::instantiate);
    }

    private synchronized GeneratedProgram withHooks() {
        if (hooked == null) {
            hooked = generate(StatementHooks.LISTENING);
        }
        return hooked;
    }

    private synchronized GeneratedProgram withoutHooks() {
        if (generated == null) {
            generated = generate(StatementHooks.NONE);
        }
        return generated;
    }
}
