package dev.loadstone.abap.facts;

import dev.loadstone.abap.runtime.SystemFields;
import dev.loadstone.abap.tree.Program;
import dev.loadstone.abap.tree.Subprogram;
import dev.loadstone.abap.tree.Variable;
import dev.loadstone.model.plan.TransformationPlan;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a worker's first package and any later one, because global data outlives a package. */
final class LoadRun {
    /** The other system fields, and any that is added, can differ between requests. */
    private static final Set<String> REPORTS = Set.of(
            "SUBRC", "TABIX", "INDEX", "FDPOS", "DBCNT", "TFILL", "TLENG", "MSGTY", "MSGID", "MSGNO", "MSGV1", "MSGV2",
            "MSGV3", "MSGV4");

    private static final Set<String> FIXED =
            Set.of("BATCH", "LANGU", "BINPT", "MANDT", "SYSID", "TCODE", "ABCDE", "REPID", "CPROG");

    private final Machine machine = new Machine();
    private final Program program;
    private final PackageRun packages;
    private final Origin shared;
    private final Set<Variable> renewed;

    /** The row that the analysis follows, as it leaves the transformation. */
    record Result(Part row, List<Node> records, Map<String, Notes> notes, Set<Variable> caches) {
        boolean combinesPackages() {
            List<Node> failures = notes.values().stream()
                    .flatMap(code -> code.failures.stream())
                    .toList();
            List<Node> outcome =
                    Stream.concat(row.leaves().stream(), failures.stream()).toList();
            return Graph.reached(outcome).stream().anyMatch(Mixing::spansPackages)
                    || failures.stream()
                            .flatMap(test -> Logic.conjuncts(test).stream())
                            .anyMatch(Result::findsKeptKey);
        }

        private static boolean findsKeptKey(Node test) {
            return test.is(Node.Kind.SEEN)
                    && ((Address) test.label()).root().name() instanceof Variable table
                    && table.lifetime() == Variable.Lifetime.WORKER;
        }
    }

    /** @param renewed variables that are taken to start anew with each package, although they outlive it */
    LoadRun(TransformationPlan plan, Program program, Map<String, Subprogram> entries, Set<Variable> renewed) {
        this.renewed = renewed;
        this.program = program;
        packages = new PackageRun(machine, plan, entries);
        shared = Origin.of(entries.keySet().stream().findFirst().orElse("rules"));
    }

    Result run() {
        machine.memory().write(Machine.SY, Struct.of(SystemFields.TYPE, this::systemField));
        machine.memory().write(Monitor.TABLE, Rows.empty(Monitor.TYPE));
        machine.exchanged().put("monitor", Monitor.TABLE);
        begin(Variable.Lifetime.WORKER);
        State entry = machine.state().copy();
        Widening widening = new Widening(
                shared,
                root -> Mixing.ofPackages(shared, "carries " + root.title() + " from one package to the next"),
                true);
        Part first = runPackage(entry);
        State head = widening.afterFirst(entry, machine.state());
        Part later;
        do {
            later = runPackage(head);
            head = widening.widen(head, machine.state());
        } while (widening.hasGrown());
        widening.close();
        Node isFirst = Mixing.ofPackages(shared, "treats the first package differently");
        return new Result(
                new Merge(isFirst).parts(first, later),
                packages.records(),
                machine.allNotes(),
                Caches.among(program.globals(), machine.state()));
    }

    private Node systemField(int slot) {
        String name = SystemFields.TYPE.components().get(slot).name();
        return REPORTS.contains(name)
                ? Node.ZERO
                : machine.node(FIXED.contains(name) ? Node.Kind.FUNCTION : Node.Kind.CLOCK, name, List.of());
    }

    private void begin(Variable.Lifetime lifetime) {
        machine.moveTo(Origin.ENGINE);
        program.globals().stream()
                .filter(variable -> lifetimeOf(variable) == lifetime)
                .forEach(variable -> machine.steps().run(variable.start()));
    }

    private Variable.Lifetime lifetimeOf(Variable variable) {
        return renewed.contains(variable) ? Variable.Lifetime.PACKAGE : variable.lifetime();
    }

    private Part runPackage(State head) {
        machine.tick();
        machine.goTo(head.copy());
        begin(Variable.Lifetime.PACKAGE);
        Part result = packages.run();
        State end = machine.state();
        end.forget(
                root -> root.name() instanceof Variable variable && lifetimeOf(variable) != Variable.Lifetime.WORKER);
        RowLoop.settle(machine);
        Memory.mapTables(
                end,
                (address, rows) -> rows.without(Share.OWN)
                        .with(
                                Share.EARLIER,
                                rows.part(Share.EARLIER).or(rows.part(Share.OWN).withDuplicates())));
        // A package without rows leaves what was there before, which the head covers too.
        List<Node> known = packages.passed();
        end.replaceAll((root, datum) -> datum instanceof Rows rows
                ? rows.ordered(Logic.resolved(rows.order(), known))
                        .mapParts((share, part) -> share != Share.PLAIN
                                ? part
                                : new Part(
                                        Logic.simplified(part.exists(), known),
                                        part.row().mapLeaves(leaf -> Logic.resolved(leaf, known))))
                : datum instanceof Pointer ? datum : datum.mapLeaves(leaf -> Logic.resolved(leaf, known)));
        return result;
    }
}
