package dev.loadstone.abap.optimize;

import dev.loadstone.abap.runtime.Cursor;
import dev.loadstone.abap.runtime.Data;
import dev.loadstone.abap.runtime.Exchange;
import dev.loadstone.abap.runtime.Search;
import dev.loadstone.abap.runtime.Table;
import dev.loadstone.abap.runtime.TableChanges;
import dev.loadstone.abap.tree.Step;
import dev.loadstone.abap.tree.Subprogram;
import dev.loadstone.abap.tree.Trees;
import dev.loadstone.abap.tree.Value;
import dev.loadstone.abap.tree.Variable;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The columns of a package that routines may set. Any other column only moves with its row, however rows are sorted,
 * copied or deleted. Rows are known by their type, and whatever reaches them untyped may set every column.
 */
public final class PackageWrites {
    /** Given rows and tables of one type, these only read, move or delete rows. */
    private static final Set<Class<?>> ROW_MOVERS =
            Set.of(Cursor.class, Data.class, Exchange.class, Search.class, Table.class, TableChanges.class);

    private static final Set<String> NOT_ONLY_MOVING =
            Set.of("cell", "cellOf", "collect", "lineOf", "masked", "put", "totals");

    private final Structure row;
    private final List<Step> steps;
    /** For each field symbol or parameter, the columns that it may stand for. */
    private final Map<Variable, Set<Integer>> pointers = new HashMap<>();

    private PackageWrites(Structure row, List<Step> steps) {
        this.row = row;
        this.steps = steps;
    }

    public static Set<Name> of(List<Subprogram> routines, List<Field> fields) {
        List<Step> steps = routines.stream()
                .flatMap(routine -> CallGraph.stepsOf(routine).stream())
                .flatMap(step -> CallGraph.stepsReachedFrom(step).stream())
                .toList();
        PackageWrites writes = new PackageWrites(Structure.ofPackage(fields), steps);
        IntPredicate isSet = writes.takesForeignRows() ? slot -> true : writes.slots()::contains;
        return IntStream.range(0, fields.size())
                .filter(isSet)
                .mapToObj(slot -> fields.get(slot).name())
                .collect(Collectors.toSet());
    }

    private Set<Integer> slots() {
        List<Step.Bind> binds = Trees.all(steps, Step.Bind.class);
        for (boolean grown = true; grown; ) {
            grown = false;
            for (Step.Bind bind : binds) {
                if (bind.object() != null) {
                    Set<Integer> slots = Set.copyOf(slotsOf(bind.object()));
                    grown |= pointers.computeIfAbsent(bind.pointer().variable(), first -> new HashSet<>())
                            .addAll(slots);
                }
            }
        }
        Set<Integer> slots = new HashSet<>();
        Trees.all(steps, Step.Assign.class).forEach(assign -> slots.addAll(slotsOf(assign.target())));
        Trees.all(steps, Value.CellOf.class).forEach(cell -> slots.addAll(slotsOf(cell.value())));
        return slots;
    }

    private Set<Integer> slotsOf(Value place) {
        if (place instanceof Value.Component component
                && component.base().type().equals(row)) {
            return Set.of(component.slot());
        } else if (place instanceof Value.Part part) {
            return slotsOf(part.base());
        } else if (place instanceof Value.Aliased aliased) {
            return slotsOf(aliased.object());
        }
        return place instanceof Value.Var var ? pointers.getOrDefault(var.variable(), Set.of()) : Set.of();
    }

    /** Whether a row may be filled, or reached, as anything but a row of the package's type. */
    private boolean takesForeignRows() {
        return Trees.all(steps, Step.Assign.class).stream()
                        .anyMatch(assign -> holdsRows(assign.target()) && !holdsRows(assign.value()))
                || Trees.all(steps, Step.Bind.class).stream()
                        .anyMatch(
                                bind -> bind.object() != null && holdsRows(bind.pointer()) != holdsRows(bind.object()))
                || Trees.all(steps, Value.class).stream().anyMatch(this::isForeign);
    }

    private boolean isForeign(Value value) {
        if (value instanceof Value.CellOf cell) {
            return holdsRows(cell.value());
        } else if (value instanceof Value.Convert || value instanceof Value.Content) {
            return holdsRows(value);
        } else if (value instanceof Value.Part part) {
            return holdsRows(part.base());
        } else if (value instanceof Value.Call call) {
            List<Value> composites = Stream.concat(Stream.of(call), call.arguments().stream())
                    .filter(each -> each.type().isComposite())
                    .toList();
            return composites.stream().anyMatch(this::holdsRows)
                    && !(composites.stream().allMatch(this::holdsRows)
                            && ROW_MOVERS.contains(call.method().getDeclaringClass())
                            && !NOT_ONLY_MOVING.contains(call.method().getName()));
        }
        return false;
    }

    private boolean holdsRows(Value value) {
        return value.type().equals(row)
                || (value.type() instanceof TableType table && table.line().equals(row));
    }
}
