package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.RequestRanges;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks a source's exit. SAP's function exits have generic tables with header lines, and its BAdI has generic tables
 * without. Their rows are the extract structure, which has no RECORD. The text seldom says what it was written for, so
 * it gets the plainest form in which it has no problem.
 */
record ExitChecker(Compilation compilation, SourceUnit part, Name source, List<Field> fields) {
    static final Set<String> ERRORS = Set.of("RSAP_CUSTOMER_EXIT_ERROR", "RSAP_BADI_EXIT_ERROR");

    private record Form(boolean generic, boolean headerLines, boolean numbered) {}

    Subprogram check(String code) {
        RoutineSignature routine = RoutineSignature.alone(compilation, part);
        List<Statement> framed = routine.statementsOf(code);
        List<Procedure.Method> frames = BwFrames.routines(framed);
        List<Statement> whole = BadiClass.called(framed.stream()
                .flatMap(statement -> statement instanceof Procedure.Method method && frames.contains(method)
                        ? method.body().stream()
                        : Stream.of(statement))
                .toList());
        String name = nameIn(whole);
        ExitBranches branches = new ExitBranches(name, whole);
        List<Statement> needed = branches.withoutOthersNames();
        boolean numbered = !wantsExtractStructure(needed, name);
        List<Form> possible = new ArrayList<>();
        for (boolean generic : branches.mayServeOthers() ? List.of(false, true) : List.of(false)) {
            for (boolean withRecord : List.of(numbered, !numbered)) {
                if (frames.stream().noneMatch(BwFrames::isFunctionExit)) {
                    possible.add(new Form(generic, false, withRecord));
                }
                possible.add(new Form(generic, true, withRecord));
            }
        }
        Form form = formOf(needed, name, possible);
        // A dynamic name may mean a variable that no statement names, so declarations go only if they must.
        boolean keepsNames = needed.equals(branches.statements()) || problems(branches.statements(), name, form) == 0;
        return check(routine, keepsNames ? branches.statements() : needed, name, form);
    }

    /** The model takes {@code 0FI_GL_4} and {@code FI_GL_4} for one name, so it is spelled as the code compares it. */
    private String nameIn(List<Statement> statements) {
        List<String> spellings = SyntaxTrees.all(statements, Expression.TextLiteral.class).stream()
                .map(Expression.TextLiteral::value)
                .toList();
        String withZero = "0" + source.id();
        return spellings.contains(withZero) && !spellings.contains(source.id()) ? withZero : source.id();
    }

    /** If none fits, the typed one with the fewest problems, since a generic one hides a mistyped field. */
    private Form formOf(List<Statement> statements, String name, List<Form> possible) {
        Form best = possible.getFirst();
        long fewest = Long.MAX_VALUE;
        for (Form form : possible) {
            if (fewest > 0) {
                long problems = problems(statements, name, form);
                if (problems < fewest && (problems == 0 || !form.generic())) {
                    best = form;
                    fewest = problems;
                }
            }
        }
        return best;
    }

    /** Whether RECORD would be lost in a work area that has the source's fields, or would keep equal rows apart. */
    private boolean wantsExtractStructure(List<Statement> statements, String name) {
        boolean comparesRows = SyntaxTrees.all(statements, TableStatement.DeleteDuplicates.class).stream()
                .filter(TableStatement.DeleteDuplicates::allFields)
                .flatMap(deletion -> SyntaxTrees.all(deletion.table(), Expression.Variable.class).stream())
                .anyMatch(table -> table.name().matches("[CI]_T_DATA"));
        boolean namesRowType = SyntaxTrees.all(statements, TypeSpec.Named.class).stream()
                .anyMatch(type ->
                        type.components().isEmpty() && type.name().text().equals(source.id()));
        if (comparesRows || namesRowType) {
            return comparesRows;
        }
        Program program = trial(statements, name, new Form(false, true, true)).program();
        return Stream.concat(
                        program.globals().stream(),
                        program.subprograms().stream().flatMap(code -> code.variables().stream()))
                .filter(variable -> !variable.name().isEmpty())
                .map(Variable::type)
                .anyMatch(type -> isExtractStructure(type instanceof TableType table ? table.row() : type));
    }

    private boolean isExtractStructure(Type type) {
        return type instanceof Structure row
                && row.isCompatibleWith(Structure.of(fields))
                && IntStream.range(0, fields.size())
                        .allMatch(slot -> row.slotOf(fields.get(slot).name().id()) == slot);
    }

    private long problems(List<Statement> statements, String name, Form form) {
        return trial(statements, name, form).findings().stream()
                .filter(finding -> finding.part().equals(part))
                .count();
    }

    private Compilation trial(List<Statement> statements, String name, Form form) {
        Compilation trial = new Compilation(compilation.model(), fields, DtpDefinition.Buffering.OFF);
        trial.dictionary().noteTablesIn(statements);
        new ExitChecker(trial, part, source, fields).check(RoutineSignature.alone(trial, part), statements, name, form);
        trial.procedures().checkBodies();
        return trial;
    }

    private Subprogram check(RoutineSignature routine, List<Statement> statements, String name, Form form) {
        Value rows = form.numbered()
                ? routine.givenPackage("C_T_DATA", Structure.ofPackage(fields))
                : routine.unnumberedPackage("C_T_DATA", fields);
        if (form.numbered()) {
            routine.returnPackage(rows);
        }
        Symbol withHeader = routine.withHeader("C_T_DATA", rows);
        if (form.generic()) {
            withHeader = routine.asGeneric("C_T_DATA", withHeader);
        }
        routine.put("C_T_DATA", form.headerLines() ? withHeader : Symbol.of(withHeader.value()));
        routine.giveConstant(
                ExitBranches.DATASOURCE, Operands.convert(TextOperands.text(name), Scalar.character(Name.MAX_LENGTH)));
        routine.giveType(source.id(), TableOperands.typeOf(rows).row());

        Set<String> used = SyntaxTrees.all(statements, Expression.Variable.class).stream()
                .map(Expression.Variable::name)
                .collect(Collectors.toSet());
        // Only the function exit for master data has this name.
        routine.offer("I_T_DATA", withHeader);
        routine.offer("I_UPDMODE", Symbol.of(RequestValues.updateMode()));
        Map<String, Supplier<Value>> tables = new LinkedHashMap<>();
        tables.put(
                "I_T_SELECT",
                () -> routine.filled("I_T_SELECT", RequestValues.ranges(compilation, RequestRanges.SELECT)));
        tables.put("I_T_FIELDS", () -> routine.filled("I_T_FIELDS", fieldNames()));
        tables.put("C_T_MESSAGES", routine::monitor);
        tables.forEach((table, value) -> {
            if (used.contains(table)) {
                routine.offer(
                        table, form.headerLines() ? routine.withHeader(table, value.get()) : Symbol.of(value.get()));
            }
        });
        return routine.check(statements);
    }

    private Value fieldNames() {
        List<Value> names = new ArrayList<>(List.of(RequestValues.literals(compilation)));
        fields.forEach(field -> names.add(Calls.string(field.name().id())));
        return Calls.call(RequestRanges.class, "fields", RequestRanges.FIELDS, names);
    }
}
