package dev.loadstone.abap.facts;

import dev.loadstone.abap.tree.Subprogram;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.Field;
import dev.loadstone.model.RoutineKind;
import dev.loadstone.model.plan.TransformationPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Takes one package through a transformation's steps, as the engine does. */
final class PackageRun {

    static final String EXIT = "exit";

    /** Names the table that a routine is given. */
    static final String PACKAGE = "package";

    private final Machine machine;
    private final TransformationPlan plan;
    private final Map<String, Subprogram> entries;
    private final Part extracted;
    private final List<Node> records = new ArrayList<>();
    private List<Node> passed = List.of();

    PackageRun(Machine machine, TransformationPlan plan, Map<String, Subprogram> entries) {
        this.machine = machine;
        this.plan = plan;
        this.entries = entries;
        List<Field> fields = plan.sourceFields();
        extracted = new Part(
                source("exists"),
                Struct.of(
                        Structure.ofPackage(fields),
                        slot -> slot < fields.size() ? source(fields.get(slot).name()) : source("RECORD")));
    }

    private static Node source(Object label) {
        return new Node(Node.Kind.SOURCE, label, Origin.ENGINE, List.of());
    }

    /** What is wrong with the values that routines have put into RECORD. */
    List<Node> records() {
        return records;
    }

    /** What is known of a row that has passed all steps. */
    List<Node> passed() {
        return passed;
    }

    Part run() {
        List<Field> source = plan.sourceFields();
        Part afterExit = routine(EXIT, extracted, source, source);
        Part given = new Part(afterExit.exists(), bordered(Node.Kind.GIVEN, "", source, afterExit.row()));
        Part result;
        if (plan.definition().has(RoutineKind.EXPERT)) {
            result = routine(RoutineKind.EXPERT.where(), given, source, plan.targetFields());
        } else {
            Part started = routine(RoutineKind.START.where(), given, source, source);
            Part ruled = new RulesRun(machine, plan, entries).run(started);
            result = routine(RoutineKind.END.where(), ruled, plan.targetFields(), plan.targetFields());
        }
        passed = Logic.conjuncts(result.exists());
        return result;
    }

    static Struct bordered(Node.Kind kind, String code, List<Field> fields, Datum row) {
        Structure type = row instanceof Struct struct ? struct.type() : Structure.ofPackage(fields);
        return Struct.of(
                type,
                slot -> slot < fields.size()
                        ? Port.node(
                                kind,
                                code,
                                fields.get(slot),
                                row.component(slot).whole())
                        : kind == Node.Kind.INPUT
                                ? position(code, row.component(slot).whole())
                                : row.component(slot));
    }

    /** As a value, RECORD depends on how many rows come before. */
    private static Node position(String code, Node record) {
        return Mixing.cause(Origin.of(code), "uses a row's position in the package", record);
    }

    private Part routine(String code, Part rows, List<Field> from, List<Field> to) {
        Subprogram routine = entries.get(code);
        if (routine == null) {
            return rows;
        }
        machine.moveTo(Origin.of(code));
        // A step that gets no rows is analyzed all the same, so that its facts are known.
        Node exists = rows.isEmpty() ? machine.function("never") : rows.exists();
        Struct input = bordered(Node.Kind.INPUT, code, from, rows.row());
        TableType type = TableType.standard(input.type());
        Rows table = Rows.empty(type).with(Share.OWN, new Part(exists, input));
        Address.Root root = new Address.Root(PACKAGE, code);
        machine.state().put(root, table);
        machine.exchanged().put("givenAs", Pointer.to(root, type));
        machine.exchanged().put("giveBack", Rows.empty(type));
        machine.setSystem("SUBRC", Node.ZERO);
        State before = machine.state().copy();
        machine.steps().invoke(code, routine);
        machine.goTo(machine.state().isReached() ? machine.state().at(before) : before);
        Monitor.report(machine);
        machine.state().forget(variable -> variable.frame() != null);
        Part result = RowLoop.rowsOfPackage(
                machine, Rows.of(Objects.requireNonNull(machine.exchanged().get("giveBack"))));

        Notes notes = machine.notes();
        notes.skipsRows |= !Likeness.equal(result.exists(), exists);
        notes.results.add(result.exists());
        boolean inPlace = !code.equals(RoutineKind.EXPERT.where());
        Struct row = Struct.of(Structure.ofPackage(to), slot -> {
            Node value = result.row().component(slot).whole();
            if (slot == to.size()) {
                checkRecord(value, input.component(from.size()).whole());
                return rows.row().component(from.size());
            }
            Node unchanged = inPlace ? input.component(slot).whole() : Node.ZERO;
            List<Node> originals = Graph.originals(value);
            if (result.isEmpty() || originals.equals(List.of(unchanged))) {
                return isPicked(value) ? set(code, to.get(slot), value) : inPlace ? unchanged.input(0) : Node.ZERO;
            }
            notes.results.addAll(usedBy(value, unchanged));
            return set(code, to.get(slot), value);
        });
        return new Part(result.exists(), row);
    }

    /** Whether the value may be that of another row. */
    private static boolean isPicked(Node value) {
        return Graph.reached(List.of(value), node -> node.isBorder() ? List.of() : node.inputs()).stream()
                .anyMatch(node -> node.is(Node.Kind.MIXED));
    }

    private Node set(String code, Field field, Node value) {
        machine.notes().writes.add(field.name());
        return Port.node(Node.Kind.OUTPUT, code, field, value);
    }

    /** All that makes the value, but for the field's own old value where that only stays. */
    private static List<Node> usedBy(Node value, Node unchanged) {
        return Graph.reached(List.of(value), Node::copied).stream()
                .flatMap(node -> node.copied().isEmpty()
                        ? Stream.of(node).filter(original -> original != unchanged)
                        : node.inputs().stream().filter(input -> !node.copied().contains(input)))
                .toList();
    }

    private void checkRecord(Node value, Node given) {
        for (Node part : usedBy(value, given)) {
            boolean assigned = Graph.originals(value).contains(part) && part != Node.ZERO;
            Origin origin = part.origin().code().isEmpty() ? machine.origin() : part.origin();
            records.add(assigned ? Mixing.cause(origin, "renumbers RECORD") : part);
        }
    }
}
