package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Takes one package through a transformation's steps, as the engine does. */
public final class SymbolicPackageRun {

    /** Names the table that a routine is given. */
    static final String PACKAGE = "package";

    private static final String UNNUMBERED = "givenUnnumbered";

    private final Machine machine;
    private final TransformationPlan plan;
    private final Map<Place, Subprogram> entries;
    private final SomeRow extracted;
    private final List<ValueNode> records = new ArrayList<>();
    private List<ValueNode> passed = List.of();

    SymbolicPackageRun(Machine machine, TransformationPlan plan, Map<Place, Subprogram> entries) {
        this.machine = machine;
        this.plan = plan;
        this.entries = entries;
        List<Field> fields = plan.sourceFields();
        extracted = new SomeRow(
                source("exists"),
                Struct.of(
                        Structure.ofPackage(fields),
                        slot -> slot < fields.size() ? source(fields.get(slot).name()) : source("RECORD")));
    }

    private static ValueNode source(Object label) {
        return new ValueNode(ValueNode.Kind.SOURCE, label, Origin.ENGINE, List.of());
    }

    /** What is wrong with the values that routines have put into RECORD. */
    List<ValueNode> records() {
        return records;
    }

    /** What is known of a row that has passed all steps. */
    List<ValueNode> passed() {
        return passed;
    }

    SomeRow run() {
        List<Field> source = plan.sourceFields();
        SomeRow afterExit = routine(Place.EXIT, extracted, source, source);
        SomeRow given =
                new SomeRow(afterExit.exists(), bordered(ValueNode.Kind.GIVEN, Place.NONE, source, afterExit.row()));
        SomeRow result;
        if (plan.definition().has(RoutineKind.EXPERT)) {
            result = routine(RoutineKind.EXPERT.where(), given, source, plan.targetFields());
        } else {
            SomeRow started = routine(RoutineKind.START.where(), given, source, source);
            SomeRow ruled = new RulesRun(machine, plan, entries).run(started);
            result = routine(RoutineKind.END.where(), ruled, plan.targetFields(), plan.targetFields());
        }
        passed = ConditionAlgebra.conjuncts(result.exists());
        return result;
    }

    static Struct bordered(ValueNode.Kind kind, Place code, List<Field> fields, Datum row) {
        Structure type = row instanceof Struct struct ? struct.type() : Structure.ofPackage(fields);
        return Struct.of(
                type,
                slot -> slot < fields.size()
                        ? Port.node(
                                kind,
                                code,
                                fields.get(slot),
                                row.component(slot).whole())
                        : kind == ValueNode.Kind.INPUT
                                ? position(code, row.component(slot).whole())
                                : row.component(slot));
    }

    /** As a value, RECORD depends on how many rows come before. */
    private static ValueNode position(Place code, ValueNode record) {
        return Mixing.cause(Origin.of(code), "uses a row's position in the package", record);
    }

    private SomeRow routine(Place code, SomeRow rows, List<Field> from, List<Field> to) {
        Subprogram routine = entries.get(code);
        if (routine == null) {
            return rows;
        }
        machine.moveTo(Origin.of(code));
        // A step that gets no rows is analyzed all the same, so that its facts are known.
        ValueNode exists = rows.isEmpty() ? machine.function("never") : rows.exists();
        Struct input = bordered(ValueNode.Kind.INPUT, code, from, rows.row());
        boolean numbered = IrTrees.all(routine.body(), Value.Call.class).stream()
                .noneMatch(call -> call.method().getName().equals(UNNUMBERED));
        Struct seen = numbered ? input : Struct.of(Structure.of(from), input::component);
        TableType type = TableType.standard(seen.type());
        Rows table = Rows.empty(type).with(RowOrigin.OWN, new SomeRow(exists, seen));
        Address.Root root = new Address.Root(PACKAGE, code);
        machine.state().put(root, table);
        machine.exchanged().put(numbered ? "givenAs" : UNNUMBERED, Pointer.to(root, type));
        machine.exchanged().put("giveBack", Rows.empty(type));
        machine.setSystem("SUBRC", ValueNode.ZERO);
        State before = machine.state().copy();
        machine.steps().invoke(code, routine);
        machine.goTo(machine.state().isReached() ? machine.state().at(before) : before);
        MonitorTable.report(machine);
        machine.state().forget(variable -> variable.frame() != null);
        SomeRow result = RowLoop.rowsOfPackage(
                machine, Rows.of(Objects.requireNonNull(machine.exchanged().get("giveBack"))));

        RoutineObservations notes = machine.notes();
        notes.skipsRows |= !NodeEquivalence.equal(result.exists(), exists);
        notes.results.add(result.exists());
        boolean inPlace = !code.equals(RoutineKind.EXPERT.where());
        Struct row = Struct.of(Structure.ofPackage(to), slot -> {
            ValueNode value = result.row().component(slot).whole();
            if (slot == to.size()) {
                checkRecord(
                        numbered ? value : ValueNode.ZERO,
                        input.component(from.size()).whole());
                return rows.row().component(from.size());
            }
            ValueNode unchanged = inPlace ? input.component(slot).whole() : ValueNode.ZERO;
            List<ValueNode> originals = Graph.originals(value);
            if (result.isEmpty() || originals.equals(List.of(unchanged))) {
                return isPicked(value) ? set(code, to.get(slot), value) : inPlace ? unchanged.input(0) : ValueNode.ZERO;
            }
            notes.results.addAll(usedBy(value, unchanged));
            return set(code, to.get(slot), value);
        });
        return new SomeRow(result.exists(), row);
    }

    /** Whether the value may be that of another row. */
    private static boolean isPicked(ValueNode value) {
        return Graph.reached(List.of(value), node -> node.isBorder() ? List.of() : node.inputs()).stream()
                .anyMatch(node -> node.is(ValueNode.Kind.MIXED));
    }

    private ValueNode set(Place code, Field field, ValueNode value) {
        machine.notes().writes.add(field.name());
        return Port.node(ValueNode.Kind.OUTPUT, code, field, value);
    }

    /** All that makes the value, but for the field's own old value where that only stays. */
    private static List<ValueNode> usedBy(ValueNode value, ValueNode unchanged) {
        return Graph.reached(List.of(value), ValueNode::copied).stream()
                .flatMap(node -> node.copied().isEmpty()
                        ? Stream.of(node).filter(original -> original != unchanged)
                        : node.inputs().stream().filter(input -> !node.copied().contains(input)))
                .toList();
    }

    private void checkRecord(ValueNode value, ValueNode given) {
        for (ValueNode part : usedBy(value, given)) {
            boolean assigned = Graph.originals(value).contains(part) && part != ValueNode.ZERO;
            Origin origin = part.origin().code().isEmpty() ? machine.origin() : part.origin();
            records.add(assigned ? new ValueNode(ValueNode.Kind.MIXED, Mixing.RENUMBERING, origin, List.of()) : part);
        }
    }
}
