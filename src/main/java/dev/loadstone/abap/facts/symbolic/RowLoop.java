package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A loop over rows that stem from source rows, or that FOR ALL ENTRIES read for them. Its body is analyzed for the one
 * row that the analysis follows: once as the first pass, and again as any later pass. Whatever one pass leaves to the
 * next, and whatever differs between the two, is marked as mixed.
 */
final class RowLoop {
    private final Machine machine;
    private final Pointer table;
    private final Address address;
    private final Map<Object, State> escapes = new LinkedHashMap<>();
    private final List<ValueNode> reasonsToLeave = new ArrayList<>();
    private final State entry;
    private final RowOrigin share;
    private final SomeRow each;

    /** A pass's end, with the rows that only it has taken out of their tables. */
    private record Pass(State state, SomeRow current, Map<Address, SomeRow> added, Map<Address, SomeRow> earlier) {
        static SomeRow of(Map<Address, SomeRow> parts, Address table) {
            return parts.getOrDefault(table, SomeRow.NONE);
        }
    }

    RowLoop(Machine machine, Pointer table) {
        this.machine = machine;
        this.table = table;
        address = Objects.requireNonNull(table.exact());
        settle(machine);
        Rows rows = Rows.of(machine.memory().read(table));
        share = rows.has(RowOrigin.OWN) || !rows.part(RowOrigin.PLAIN).isFetched() ? RowOrigin.OWN : RowOrigin.PLAIN;
        each = share == RowOrigin.OWN ? rowsOfPackage(machine, rows) : rows.all();
        machine.memory()
                .write(table, Rows.empty(rows.type()).ordered(rows.order()).with(share, each));
        entry = machine.state();
    }

    static void settle(Machine machine) {
        Memory.mapTables(machine.state(), (at, rows) -> rows.settled());
        ValueNode any = machine.function("any row");
        Memory.mapPointers(machine.state(), pointer -> pointer.loosened(row -> true, any));
    }

    /** All rows of a table that serves as a package. */
    static SomeRow rowsOfPackage(Machine machine, Rows rows) {
        return rows.mapParts((kind, part) -> kind == RowOrigin.OWN
                        ? part
                        : part.onlyIf(machine.mixed("adds a row that stems from no source row")))
                .all();
    }

    /** Returns the test for the existence of the row that the body was run for. */
    ValueNode run(Runnable body) {
        if (each.isEmpty()) {
            return ValueNode.FALSE;
        }
        machine.setInRowLoop(true);
        // A row that the body appends to its own table, or changes there, is visited too.
        Widening visited = new Widening(machine.origin(), root -> ValueNode.TRUE, false);
        Datum row = each.row();
        do {
            SomeRow others = runOn(row, body);
            row = visited.widen(row, others.isEmpty() ? row : others.row());
        } while (visited.hasGrown());
        visited.close();
        machine.setInRowLoop(false);
        escapes.keySet().forEach(kind -> {
            ValueNode leaves = machine.function(kind, leavesEarly());
            machine.leave(kind, machine.state().where(leaves));
            machine.goTo(machine.state().where(ConditionAlgebra.not(leaves)));
        });
        return each.exists();
    }

    private SomeRow runOn(Datum row, Runnable body) {
        Widening widening = new Widening(
                machine.origin(),
                root -> machine.function(
                        "passes",
                        mixing(root, "carries %s from one row to the next"),
                        each.exists(),
                        Rows.of(entry.get(address.root())).order()),
                true);
        Pass first = pass(entry, row, body);
        State head = widening.afterFirst(entry, forNextRow(first));
        State last;
        Pass later;
        do {
            last = head;
            later = pass(head, row, body);
            head = widening.widen(head, forNextRow(later));
        } while (widening.hasGrown());
        widening.close();
        return Pass.of(later.added(), address)
                .or(conclude(first, later, split(last.copy()).earlier()));
    }

    private Pass pass(State head, Datum row, Runnable body) {
        machine.tick();
        machine.goTo(head.copy().at(entry));
        machine.state().assume(each.exists());
        machine.memory().update(table, rows -> Rows.of(rows).with(RowOrigin.CURRENT, new SomeRow(ValueNode.TRUE, row)));
        State start = machine.state().copy();
        int since = machine.jumpCount();
        body.run();
        for (Machine.Jump jump : machine.takeJumps(since, kind -> true)) {
            if (jump.kind() != Step.Jump.CONTINUE) {
                reasonsToLeave.add(ConditionAlgebra.and(jump.state().pathSince(entry)));
            }
            if (jump.kind() != Step.Jump.CONTINUE && jump.kind() != Step.Jump.EXIT) {
                escapes.put(jump.kind(), jump.state());
            }
            machine.leave(Step.Jump.CONTINUE, jump.state());
        }
        machine.land(since, kind -> true);
        return split(machine.state().isReached() ? machine.state() : start);
    }

    private Pass split(State end) {
        Map<Address, SomeRow> added = new LinkedHashMap<>();
        Map<Address, SomeRow> earlier = new LinkedHashMap<>();
        List<SomeRow> current = new ArrayList<>(List.of(SomeRow.NONE));
        Memory.mapTables(end, (at, rows) -> {
            SomeRow fresh = rows.part(RowOrigin.ADDED).plus(rows.part(RowOrigin.LAST));
            added.put(
                    at,
                    fresh.isEmpty()
                            ? fresh
                            : new SomeRow(ConditionAlgebra.and(each.exists(), once(fresh, at)), fresh.row()));
            earlier.put(at, rows.part(RowOrigin.EARLIER));
            if (at.equals(address)) {
                current.set(0, rows.part(RowOrigin.CURRENT));
            }
            return rows.without(RowOrigin.ADDED)
                    .without(RowOrigin.LAST)
                    .without(RowOrigin.CURRENT)
                    .without(RowOrigin.EARLIER);
        });
        ValueNode other = machine.memory().otherRow();
        Memory.mapPointers(end, pointer -> pointer.loosened(row -> true, other));
        return new Pass(end, current.get(0), added, earlier);
    }

    /** A row that is added unless its key is already in that table only drops duplicates. */
    private static ValueNode once(SomeRow added, Address table) {
        return ConditionAlgebra.and(ConditionAlgebra.conjuncts(added.exists()).stream()
                .map(test -> {
                    ValueNode seen = ConditionAlgebra.not(test);
                    return seen.is(ValueNode.Kind.SEEN) && seen.label().equals(table)
                            ? ConditionAlgebra.not(
                                    new ValueNode(ValueNode.Kind.DUPLICATE, "", seen.origin(), seen.inputs()))
                            : test;
                })
                .toList());
    }

    private State forNextRow(Pass pass) {
        State next = pass.state().copy();
        Memory.mapTables(next, (at, rows) -> {
            SomeRow earlier =
                    Pass.of(pass.earlier(), at).or(Pass.of(pass.added(), at).withDuplicates());
            SomeRow all = at.equals(address) ? earlier.or(pass.current()) : earlier;
            return all.isEmpty() ? rows : rows.with(RowOrigin.EARLIER, all);
        });
        return next;
    }

    private ValueNode mixing(Address.Root root, String ofVariable) {
        return root.name().equals(SymbolicPackageRun.PACKAGE)
                ? Mixing.symptom(machine.origin(), "changes other rows of the package")
                : machine.mixed(ofVariable.formatted(root.title()));
    }

    private ValueNode leavesEarly() {
        return machine.function(
                "leaves",
                Stream.concat(
                                Stream.of(machine.mixed("leaves the loop over the package early")),
                                reasonsToLeave.stream())
                        .toList());
    }

    /** Returns the rows of the table if passes change others than their own, which later passes then visit. */
    private SomeRow conclude(Pass first, Pass later, Map<Address, SomeRow> earlierAtHead) {
        Merge byTurn = new Merge(Mixing.symptom(machine.origin(), "treats the first row of a package differently"));
        Pass before = split(entry.copy());
        State after = before.state().zip(first.state().zip(later.state(), root -> byTurn), this::leftOver);
        machine.goTo(before.state());
        ValueNode order = Rows.of(machine.memory().read(table)).order();
        machine.goTo(after.at(entry));
        Rows left = Rows.of(machine.memory().read(table));
        boolean intact = NodeEquivalence.same(left.part(share), each) && NodeEquivalence.same(left.order(), order);
        ValueNode undisturbed = intact
                ? ValueNode.TRUE
                : machine.function(
                        "undisturbed",
                        Mixing.symptom(machine.origin(), "changes other rows of the package"),
                        left.part(share).exists(),
                        left.order());
        ValueNode reached = reasonsToLeave.isEmpty() ? ValueNode.TRUE : leavesEarly();
        Memory.mapTables(after, (at, rows) -> {
            SomeRow added = addedBy(Pass.of(first.added(), at), Pass.of(later.added(), at), byTurn)
                    .onlyIf(ConditionAlgebra.and(reached, undisturbed));
            SomeRow earlier = Pass.of(later.earlier(), at);
            if (!NodeEquivalence.same(Pass.of(earlierAtHead, at), earlier)) {
                added = added.plus(earlier)
                        .onlyIf(Mixing.symptom(machine.origin(), "changes what other rows of the package gave"));
            }
            Rows result = rows;
            if (at.equals(address)) {
                SomeRow visited = new Merge(reached)
                        .parts(byTurn.parts(first.current(), later.current()), new SomeRow(ValueNode.TRUE, each.row()));
                SomeRow main = new SomeRow(ConditionAlgebra.and(each.exists(), visited.exists()), visited.row());
                result = rows.with(
                        share, intact ? main : main.or(rows.part(share)).onlyIf(undisturbed));
            }
            SomeRow kept = Pass.of(before.earlier(), at);
            result = kept.isEmpty() ? result : result.with(RowOrigin.EARLIER, kept);
            return added.isEmpty()
                    ? result
                    : result.with(share, result.part(share).plus(added));
        });
        return intact ? SomeRow.NONE : left.part(share);
    }

    /** The first row is no duplicate, which is no difference. */
    private static SomeRow addedBy(SomeRow first, SomeRow later, Merge byTurn) {
        boolean alike = NodeEquivalence.same(
                first.withDuplicates().exists(), later.withDuplicates().exists());
        return byTurn.parts(alike ? new SomeRow(later.exists(), first.row()) : first, later);
    }

    /** Joins a variable's value before the loop with what a pass leaves in it. */
    private DatumJoin leftOver(Address.Root root) {
        ValueNode anyRow = machine.node(ValueNode.Kind.ANY, "", List.of(each.exists(), machine.anyRowMark()));
        return new DatumJoin() {
            @Override
            ValueNode values(ValueNode before, ValueNode left) {
                return isSettled(left) ? ConditionAlgebra.choice(anyRow, left, before) : ofSomeRow(before, left);
            }

            @Override
            ValueNode tests(ValueNode before, ValueNode left) {
                return isSettled(left) ? ConditionAlgebra.testChoice(anyRow, left, before) : ofSomeRow(before, left);
            }

            @Override
            Datum counterpart(Datum row) {
                return ValueNode.ZERO;
            }

            private boolean isSettled(ValueNode left) {
                return reasonsToLeave.isEmpty() && Graph.isInvariant(left);
            }

            private ValueNode ofSomeRow(ValueNode before, ValueNode left) {
                ValueNode mixed = mixing(root, "uses what the loop over the package left in %s");
                return machine.node(
                        ValueNode.Kind.PICK, "", List.of(ConditionAlgebra.choice(anyRow, left, before), mixed));
            }
        };
    }
}
