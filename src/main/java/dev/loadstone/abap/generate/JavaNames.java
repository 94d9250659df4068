package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.SlotForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The Java names of one program's types, variables and constants. */
final class JavaNames {
    static final String PACKAGE = "dev.loadstone.routines";
    private static final int CONSTANTS_PER_CLASS = 200;

    private final Map<String, String> imports = new TreeMap<>();
    private final Map<Variable, Integer> variables = new HashMap<>();
    private final Map<Variable, Subprogram> owners = new HashMap<>();
    private final Map<Subprogram, Integer> subprograms = new HashMap<>();
    private final Set<Variable> addressed = new HashSet<>();
    private final Map<Structure, String> rowClasses = new HashMap<>();
    private final Map<List<Object>, Integer> constantNumbers = new HashMap<>();
    private final List<Object> constants = new ArrayList<>();
    private final List<String> constantTypes = new ArrayList<>();
    private int counter;
    private final boolean casts;

    JavaNames(Program program) {
        casts = program.casts();
        for (Subprogram subprogram : program.subprograms()) {
            subprograms.put(subprogram, subprograms.size());
            subprogram.variables().forEach(variable -> owners.put(variable, subprogram));
        }
    }

    boolean programCasts() {
        return casts;
    }

    /** Notes the variables that something in the steps points at, which therefore live in a cell's row. */
    void findAddressed(List<Step> steps) {
        IrTrees.all(steps, Value.CellOf.class).stream()
                .filter(cell -> cell.type() instanceof Reference)
                .forEach(cell -> noteAddressed(cell.value()));
        IrTrees.all(steps, Step.Bind.class).forEach(bind -> noteAddressed(bind.object()));
    }

    private void noteAddressed(@Nullable Value place) {
        switch (place) {
            case null -> {}
            case Value.Var var -> {
                if (!var.variable().isPointer() && !var.type().isComposite()) {
                    addressed.add(var.variable());
                }
            }
            case Value.Part part -> noteAddressed(part.base());
            case Value.CellOf cell -> noteAddressed(cell.value());
            case Value.Component ignored -> {}
            case Value.Aliased ignored -> {}
            case Value.Content ignored -> {}
            case Value.Rvalue ignored -> {}
        }
    }

    boolean isCell(Variable variable) {
        return !variable.type().isComposite() && (variable.isPointer() || addressed.contains(variable));
    }

    String fresh(String prefix) {
        return prefix + counter++;
    }

    int numberOf(Variable variable) {
        return variables.computeIfAbsent(variable, unknown -> variables.size());
    }

    String of(Subprogram subprogram) {
        return "P" + subprograms.get(subprogram);
    }

    /** What precedes the name of the variable's field. */
    String holderOf(Value.Var var) {
        if (var.frame() != null) {
            return "((" + of(Objects.requireNonNull(owners.get(var.variable()))) + ") v" + numberOf(var.frame()) + ").";
        }
        return var.variable().lifetime() == Variable.Lifetime.CALL ? "" : "g.";
    }

    String of(Class<?> type) {
        if (type.isPrimitive() || type.getPackageName().equals("java.lang")) {
            return type.getSimpleName();
        }
        if (type.isMemberClass()) {
            return type.getCanonicalName();
        }
        String known = imports.putIfAbsent(type.getSimpleName(), type.getName());
        return known == null || known.equals(type.getName()) ? type.getSimpleName() : type.getName();
    }

    String of(Type type) {
        return switch (type) {
            case Scalar scalar -> SlotForm.of(scalar.storage()).javaType();
            case Structure structure ->
                rowClasses.computeIfAbsent(
                        structure, unknown -> of(structure.prototype().getClass()));
            case Internal internal -> of(internal.javaType());
            case TableType ignored -> of(Table.class);
            case Reference ignored -> of(Cell.class);
            case Generic ignored -> of(Cell.class);
        };
    }

    String constant(Object value) {
        return constant(value, of(value instanceof Type ? typeClass(value) : value.getClass()));
    }

    private static Class<?> typeClass(Object type) {
        return type instanceof Generic ? Generic.class : type.getClass();
    }

    String constant(Object value, String javaType) {
        int number = constantNumbers.computeIfAbsent(List.of(value, javaType, exitsOf(value)), unknown -> {
            constants.add(value);
            constantTypes.add(javaType);
            return constants.size() - 1;
        });
        return "K" + number / CONSTANTS_PER_CLASS + ".k" + number;
    }

    /** Equal types may differ in these. */
    private static List<?> exitsOf(Object value) {
        if (!(value instanceof Type type)) {
            return List.of();
        }
        return switch (type) {
            case Scalar scalar -> List.of(scalar.conversionExit());
            case Structure structure ->
                structure.leaves().stream().map(leaf -> exitsOf(leaf.type())).toList();
            case TableType table -> exitsOf(table.row());
            case Reference ignored -> List.of();
            case Generic ignored -> List.of();
            case Internal ignored -> List.of();
        };
    }

    List<Object> constants() {
        return List.copyOf(constants);
    }

    /** Constants are static final fields, which the JIT compiler folds. They come from an array that is set first. */
    String constantClasses() {
        StringBuilder source = new StringBuilder("public final class Pool { public static Object[] values; }\n");
        for (int first = 0; first < constants.size(); first += CONSTANTS_PER_CLASS) {
            source.append("final class K").append(first / CONSTANTS_PER_CLASS).append(" {\n");
            for (int number = first; number < Math.min(constants.size(), first + CONSTANTS_PER_CLASS); number++) {
                source.append("static final %1$s k%2$s = (%1$s) Pool.values[%2$s];\n"
                        .formatted(constantTypes.get(number), number));
            }
            source.append("}\n");
        }
        return source.toString();
    }

    String header() {
        return "package " + PACKAGE + ";\n"
                + imports.values().stream()
                        .map(name -> "import " + name + ";\n")
                        .collect(Collectors.joining());
    }
}
