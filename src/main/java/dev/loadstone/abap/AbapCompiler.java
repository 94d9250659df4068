package dev.loadstone.abap;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.check.Compilation;
import dev.loadstone.abap.check.SourceUnit;
import dev.loadstone.abap.optimize.Prefetching;
import dev.loadstone.abap.runtime.Execution;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The compiler's door. Checking is quick and needs no database; Java is generated when something is first run. */
public final class AbapCompiler {
    private AbapCompiler() {}

    /** The routines and formulas of a transformation, with the exit of its source. */
    public static CompiledRoutines compile(TransformationPlan plan, Model model, Buffering buffering) {
        TransformationDefinition definition = plan.definition();
        List<Field> near = Stream.concat(plan.sourceFields().stream(), plan.targetFields().stream())
                .toList();
        List<Place> entries = new ArrayList<>();
        CheckedCode code = new CheckedCode(
                new Compilation(model, near, buffering), definition.name().toString(), routines -> {
                    entries.clear();
                    routines.globals(plan);
                    for (RoutineKind kind : List.of(RoutineKind.START, RoutineKind.END, RoutineKind.EXPERT)) {
                        if (kind == RoutineKind.END) {
                            plan.codedRules().forEach(rule -> routines.rule(plan, rule));
                            plan.codedRules().forEach(rule -> entries.add(rule.where()));
                        }
                        if (definition.has(kind)) {
                            routines.packageRoutine(plan, kind);
                            entries.add(kind.where());
                        }
                    }
                    if (!plan.exit().isBlank()) {
                        routines.exit(definition.source(), plan.sourceFields(), plan.exit(), SourceUnit.Origin.SOURCE);
                        entries.add(Place.EXIT);
                    }
                });
        if (code.entries().size() > entries.size()) {
            entries.add(Prefetching.RULES);
        }
        return new CompiledRoutines(plan, code, entries, definition.has(RoutineKind.START) ? 1 : 0);
    }

    /** All the code of an object of any kind. A DTP has one program for each filter routine. */
    public static List<CheckedCode> check(Definition definition, Model model, Buffering buffering) {
        return switch (definition) {
            case LibraryDefinition library -> List.of(checkLibrary(library, model));
            case AreaDefinition area -> area.hasOnlyClassNames() ? List.of(checkArea(area, model)) : List.of();
            case SourceDefinition source -> source.exit().isBlank() ? List.of() : List.of(checkExit(source, model));
            case TransformationDefinition transformation ->
                Stream.ofNullable(TransformationPlanner.plan(model, transformation)
                                .draft())
                        .map(plan -> compile(plan, model, buffering).code())
                        .toList();
            case DtpDefinition dtp -> checkFilters(dtp, model);
            case ConnectionDefinition ignored -> List.of();
            case StoreDefinition ignored -> List.of();
            case ChainDefinition ignored -> List.of();
        };
    }

    private static List<CheckedCode> checkFilters(DtpDefinition dtp, Model model) {
        List<Field> fields = model.find(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()))
                .flatMap(transformation -> model.extractedFields(((TransformationDefinition) transformation).source()))
                .orElse(List.of());
        return fields.stream()
                .flatMap(field -> dtp.filter().get(field.name()) instanceof DtpDefinition.RoutineFilter routine
                        ? Stream.of(compileFilter(dtp.name(), field, routine.code(), model)
                                .code())
                        : Stream.of())
                .toList();
    }

    public static CheckedCode checkExit(SourceDefinition source, Model model) {
        return new CheckedCode(
                new Compilation(model, source.fields(), Buffering.AUTO),
                source.name().toString(),
                routines -> routines.exit(source.name(), source.fields(), source.exit(), SourceUnit.Origin.OWN));
    }

    public static CheckedCode checkLibrary(LibraryDefinition library, Model model) {
        return new CheckedCode(
                new Compilation(model, List.of(), Buffering.AUTO),
                library.name().toString(),
                routines -> routines.library(library));
    }

    private static CheckedCode checkArea(AreaDefinition area, Model model) {
        return new CheckedCode(
                new Compilation(model.with(List.of(area)), List.of(), Buffering.AUTO),
                area.name().toString(),
                routines -> routines.area(area));
    }

    /** A DTP's filter routine for one field. Its problems are at {@code filter.FIELD}. */
    public static CompiledFilter compileFilter(Name dtp, Field field, String code, Model model) {
        Compilation compilation = new Compilation(model, List.of(field), Buffering.AUTO);
        return new CompiledFilter(
                new CheckedCode(compilation, dtp.toString(), routines -> routines.filter(field.name(), code)), field);
    }

    /** For a routine of any kind, whose transformation is not known. */
    public static List<CodeProblem> checkPasted(String code, Model model) {
        return new CheckedCode(
                        new Compilation(model, List.of(), Buffering.AUTO), "routine", routines -> routines.pasted(code))
                .codeProblems();
    }

    public static CheckedCode checkSnippet(String code, Model model, Buffering buffering) {
        return new CheckedCode(
                new Compilation(model, List.of(), buffering), "snippet", routines -> routines.snippet(code));
    }

    /**
     * Runs a program and returns what it writes.
     *
     * @throws Refusal with its problems, or with the error that ended it
     */
    public static String runSnippet(String code, Model model, RoutineHost host) {
        return runSnippet(checkSnippet(code, model, Buffering.AUTO), host);
    }

    public static String runSnippet(CheckedCode snippet, RoutineHost host) {
        List<Problem> problems = snippet.problems();
        if (!problems.isEmpty()) {
            String count = problems.size() == 1 ? "" : " (the first of " + problems.size() + " problems)";
            throw new Refusal(
                    "Line " + problems.get(0).line() + ": " + problems.get(0).message() + count, problems);
        }
        Execution execution = snippet.start(host);
        try {
            return execution.runSnippet(0);
        } catch (RoutineFailure failure) {
            throw new Refusal(
                    "Line " + failure.line() + ": " + failure.getMessage(),
                    List.of(new Problem(
                            ProblemCode.RUNTIME_ERROR,
                            "snippet",
                            failure.where(),
                            failure.line(),
                            0,
                            failure.getMessage())));
        }
    }
}
