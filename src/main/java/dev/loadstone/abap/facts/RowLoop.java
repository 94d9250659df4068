package dev.loadstone.abap.facts;

import dev.loadstone.abap.tree.Step;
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
    private final List<Node> reasonsToLeave = new ArrayList<>();
    private final State entry;
    private final Share share;
    private final Part each;

    /** A pass's end, with the rows that only it has taken out of their tables. */
    private record Pass(State state, Part current, Map<Address, Part> added, Map<Address, Part> earlier) {
        static Part of(Map<Address, Part> parts, Address table) {
            return parts.getOrDefault(table, Part.NONE);
        }
    }

    RowLoop(Machine machine, Pointer table) {
        this.machine = machine;
        this.table = table;
        address = Objects.requireNonNull(table.exact());
        settle(machine);
        Rows rows = Rows.of(machine.memory().read(table));
        share = rows.has(Share.OWN) || !rows.part(Share.PLAIN).isFetched() ? Share.OWN : Share.PLAIN;
        each = share == Share.OWN ? rowsOfPackage(machine, rows) : rows.all();
        machine.memory()
                .write(table, Rows.empty(rows.type()).ordered(rows.order()).with(share, each));
        entry = machine.state();
    }

    static void settle(Machine machine) {
        Memory.mapTables(machine.state(), (at, rows) -> rows.settled());
        Node any = machine.function("any row");
        Memory.mapPointers(machine.state(), pointer -> pointer.loosened(row -> true, any));
    }

    /** All rows of a table that serves as a package. */
    static Part rowsOfPackage(Machine machine, Rows rows) {
        return rows.mapParts((kind, part) -> kind == Share.OWN
                        ? part
                        : part.onlyIf(machine.mixed("adds a row that stems from no source row")))
                .all();
    }

    /** Returns the test for the existence of the row that the body was run for. */
    Node run(Runnable body) {
        if (each.isEmpty()) {
            return Node.FALSE;
        }
        machine.setInRowLoop(true);
        // A row that the body appends to its own table, or changes there, is visited too.
        Widening visited = new Widening(machine.origin(), root -> Node.TRUE, false);
        Datum row = each.row();
        do {
            Part others = runOn(row, body);
            row = visited.widen(row, others.isEmpty() ? row : others.row());
        } while (visited.hasGrown());
        visited.close();
        machine.setInRowLoop(false);
        escapes.keySet().forEach(kind -> {
            Node leaves = machine.function(kind, leavesEarly());
            machine.leave(kind, machine.state().where(leaves));
            machine.goTo(machine.state().where(Logic.not(leaves)));
        });
        return each.exists();
    }

    private Part runOn(Datum row, Runnable body) {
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
        machine.memory().update(table, rows -> Rows.of(rows).with(Share.CURRENT, new Part(Node.TRUE, row)));
        State start = machine.state().copy();
        int since = machine.jumpCount();
        body.run();
        for (Machine.Jump jump : machine.takeJumps(since, kind -> true)) {
            if (jump.kind() != Step.Jump.CONTINUE) {
                reasonsToLeave.add(Logic.and(jump.state().pathSince(entry)));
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
        Map<Address, Part> added = new LinkedHashMap<>();
        Map<Address, Part> earlier = new LinkedHashMap<>();
        List<Part> current = new ArrayList<>(List.of(Part.NONE));
        Memory.mapTables(end, (at, rows) -> {
            Part fresh = rows.part(Share.ADDED).plus(rows.part(Share.LAST));
            added.put(at, fresh.isEmpty() ? fresh : new Part(Logic.and(each.exists(), once(fresh, at)), fresh.row()));
            earlier.put(at, rows.part(Share.EARLIER));
            if (at.equals(address)) {
                current.set(0, rows.part(Share.CURRENT));
            }
            return rows.without(Share.ADDED)
                    .without(Share.LAST)
                    .without(Share.CURRENT)
                    .without(Share.EARLIER);
        });
        Node other = machine.memory().otherRow();
        Memory.mapPointers(end, pointer -> pointer.loosened(row -> true, other));
        return new Pass(end, current.get(0), added, earlier);
    }

    /** A row that is added unless its key is already in that table only drops duplicates. */
    private static Node once(Part added, Address table) {
        return Logic.and(Logic.conjuncts(added.exists()).stream()
                .map(test -> {
                    Node seen = Logic.not(test);
                    return seen.is(Node.Kind.SEEN) && seen.label().equals(table)
                            ? Logic.not(new Node(Node.Kind.DUPLICATE, "", seen.origin(), seen.inputs()))
                            : test;
                })
                .toList());
    }

    private State forNextRow(Pass pass) {
        State next = pass.state().copy();
        Memory.mapTables(next, (at, rows) -> {
            Part earlier =
                    Pass.of(pass.earlier(), at).or(Pass.of(pass.added(), at).withDuplicates());
            Part all = at.equals(address) ? earlier.or(pass.current()) : earlier;
            return all.isEmpty() ? rows : rows.with(Share.EARLIER, all);
        });
        return next;
    }

    private Node mixing(Address.Root root, String ofVariable) {
        return root.name().equals(PackageRun.PACKAGE)
                ? Mixing.symptom(machine.origin(), "changes other rows of the package")
                : machine.mixed(ofVariable.formatted(root.title()));
    }

    private Node leavesEarly() {
        return machine.function(
                "leaves",
                Stream.concat(
                                Stream.of(machine.mixed("leaves the loop over the package early")),
                                reasonsToLeave.stream())
                        .toList());
    }

    /** Returns the rows of the table if passes change others than their own, which later passes then visit. */
    private Part conclude(Pass first, Pass later, Map<Address, Part> earlierAtHead) {
        Merge byTurn = new Merge(Mixing.symptom(machine.origin(), "treats the first row of a package differently"));
        Pass before = split(entry.copy());
        State after = before.state().zip(first.state().zip(later.state(), root -> byTurn), this::leftOver);
        machine.goTo(before.state());
        Node order = Rows.of(machine.memory().read(table)).order();
        machine.goTo(after.at(entry));
        Rows left = Rows.of(machine.memory().read(table));
        boolean intact = Likeness.same(left.part(share), each) && Likeness.same(left.order(), order);
        Node undisturbed = intact
                ? Node.TRUE
                : machine.function(
                        "undisturbed",
                        Mixing.symptom(machine.origin(), "changes other rows of the package"),
                        left.part(share).exists(),
                        left.order());
        Node reached = reasonsToLeave.isEmpty() ? Node.TRUE : leavesEarly();
        Memory.mapTables(after, (at, rows) -> {
            Part added = addedBy(Pass.of(first.added(), at), Pass.of(later.added(), at), byTurn)
                    .onlyIf(Logic.and(reached, undisturbed));
            Part earlier = Pass.of(later.earlier(), at);
            if (!Likeness.same(Pass.of(earlierAtHead, at), earlier)) {
                added = added.plus(earlier)
                        .onlyIf(Mixing.symptom(machine.origin(), "changes what other rows of the package gave"));
            }
            Rows result = rows;
            if (at.equals(address)) {
                Part visited = new Merge(reached)
                        .parts(byTurn.parts(first.current(), later.current()), new Part(Node.TRUE, each.row()));
                Part main = new Part(Logic.and(each.exists(), visited.exists()), visited.row());
                result = rows.with(
                        share, intact ? main : main.or(rows.part(share)).onlyIf(undisturbed));
            }
            Part kept = Pass.of(before.earlier(), at);
            result = kept.isEmpty() ? result : result.with(Share.EARLIER, kept);
            return added.isEmpty()
                    ? result
                    : result.with(share, result.part(share).plus(added));
        });
        return intact ? Part.NONE : left.part(share);
    }

    /** The first row is no duplicate, which is no difference. */
    private static Part addedBy(Part first, Part later, Merge byTurn) {
        boolean alike = Likeness.same(
                first.withDuplicates().exists(), later.withDuplicates().exists());
        return byTurn.parts(alike ? new Part(later.exists(), first.row()) : first, later);
    }

    /** Joins a variable's value before the loop with what a pass leaves in it. */
    private Zip leftOver(Address.Root root) {
        Node anyRow = machine.node(Node.Kind.ANY, "", List.of(each.exists(), machine.anyRowMark()));
        return new Zip() {
            @Override
            Node values(Node before, Node left) {
                return isSettled(left) ? Logic.choice(anyRow, left, before) : ofSomeRow(before, left);
            }

            @Override
            Node tests(Node before, Node left) {
                return isSettled(left) ? Logic.testChoice(anyRow, left, before) : ofSomeRow(before, left);
            }

            @Override
            Datum counterpart(Datum row) {
                return Node.ZERO;
            }

            private boolean isSettled(Node left) {
                return reasonsToLeave.isEmpty() && Graph.isInvariant(left);
            }

            private Node ofSomeRow(Node before, Node left) {
                Node mixed = mixing(root, "uses what the loop over the package left in %s");
                return machine.node(Node.Kind.PICK, "", List.of(Logic.choice(anyRow, left, before), mixed));
            }
        };
    }
}
