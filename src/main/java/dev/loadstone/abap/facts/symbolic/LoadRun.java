package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a worker's first package and any later one, because global data outlives a package. */
public final class LoadRun {
    /** The other system fields, and any that is added, can differ between requests. */
    private static final Set<String> REPORTS = Set.of(
            "SUBRC", "TABIX", "INDEX", "FDPOS", "DBCNT", "TFILL", "TLENG", "MSGTY", "MSGID", "MSGNO", "MSGV1", "MSGV2",
            "MSGV3", "MSGV4");

    private static final Set<String> FIXED =
            Set.of("BATCH", "LANGU", "BINPT", "MANDT", "SYSID", "TCODE", "ABCDE", "REPID", "CPROG");

    private final Machine machine = new Machine();
    private final Program program;
    private final SymbolicPackageRun packages;
    private final Origin shared;
    private final Set<Variable> renewed;

    /**
     * The row that the analysis follows, as it leaves the transformation.
     *
     * @param kept the variables that outlive a package, and all that their references lead to
     */
    public record Result(
            SomeRow row,
            List<ValueNode> records,
            Map<Place, RoutineObservations> notes,
            Set<Variable> caches,
            Set<Address.Root> kept) {
        public boolean renumbers() {
            return records.stream().anyMatch(node -> Mixing.RENUMBERING.equals(node.label()));
        }

        public boolean combinesPackages() {
            List<ValueNode> failures = notes.values().stream()
                    .flatMap(code -> code.failures.stream())
                    .toList();
            List<ValueNode> outcome =
                    Stream.concat(row.leaves().stream(), failures.stream()).toList();
            return Graph.reached(outcome).stream().anyMatch(Mixing::spansPackages)
                    || failures.stream()
                            .flatMap(test -> ConditionAlgebra.conjuncts(test).stream())
                            .anyMatch(this::findsKeptKey);
        }

        private boolean findsKeptKey(ValueNode test) {
            return test.is(ValueNode.Kind.SEEN) && kept.contains(((Address) test.label()).root());
        }
    }

    /** @param renewed variables that are taken to start anew with each package, although they outlive it */
    public LoadRun(TransformationPlan plan, Program program, Map<Place, Subprogram> entries, Set<Variable> renewed) {
        this.renewed = renewed;
        this.program = program;
        machine.setAreas(program.areaSites());
        machine.setInclusions(program.inclusions());
        packages = new SymbolicPackageRun(machine, plan, entries);
        shared = Origin.of(entries.keySet().stream().findFirst().orElse(Place.RULES));
    }

    public Result run() {
        machine.memory().write(Machine.SY, Struct.of(SystemFields.TYPE, this::systemField));
        machine.memory().write(MonitorTable.TABLE, Rows.empty(MonitorTable.TYPE));
        machine.exchanged().put("monitor", MonitorTable.TABLE);
        begin(Variable.Lifetime.WORKER);
        State entry = machine.state().copy();
        Widening widening = new Widening(
                shared,
                root -> Mixing.ofPackages(shared, "carries " + root.title() + " from one package to the next"),
                true);
        SomeRow first = runPackage(entry);
        State head = widening.afterFirst(entry, machine.state());
        SomeRow later;
        do {
            later = runPackage(head);
            head = widening.widen(head, machine.state());
        } while (widening.hasGrown());
        widening.close();
        ValueNode isFirst = Mixing.ofPackages(shared, "treats the first package differently");
        return new Result(
                new Merge(isFirst).parts(first, later),
                packages.records(),
                machine.allNotes(),
                Caches.among(program.globals(), machine.state()),
                kept());
    }

    private Set<Address.Root> kept() {
        Set<Address.Root> kept = new HashSet<>();
        Deque<Address.Root> open = new ArrayDeque<>();
        program.globals().stream()
                .filter(variable -> variable.lifetime() == Variable.Lifetime.WORKER)
                .forEach(variable -> open.add(new Address.Root(variable, null)));
        while (!open.isEmpty()) {
            Address.Root root = open.remove();
            if (kept.add(root)) {
                open.addAll(Memory.pointedAtBy(machine.state().get(root)));
            }
        }
        return kept;
    }

    private ValueNode systemField(int slot) {
        String name = SystemFields.TYPE.components().get(slot).name();
        return REPORTS.contains(name)
                ? ValueNode.ZERO
                : machine.node(FIXED.contains(name) ? ValueNode.Kind.FUNCTION : ValueNode.Kind.CLOCK, name, List.of());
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

    private SomeRow runPackage(State head) {
        machine.tick();
        machine.goTo(head.copy());
        begin(Variable.Lifetime.PACKAGE);
        SomeRow result = packages.run();
        State end = machine.state();
        end.forget(
                root -> root.name() instanceof Variable variable && lifetimeOf(variable) != Variable.Lifetime.WORKER);
        end.forget(AreaCalls::endsWithPackage);
        RowLoop.settle(machine);
        Memory.mapTables(
                end,
                (address, rows) -> rows.without(RowOrigin.OWN)
                        .with(
                                RowOrigin.EARLIER,
                                rows.part(RowOrigin.EARLIER)
                                        .or(rows.part(RowOrigin.OWN).withDuplicates())));
        // A package without rows leaves what was there before, which the head covers too.
        List<ValueNode> known = packages.passed();
        end.replaceAll((root, datum) -> switch (datum) {
            case Rows rows ->
                rows.ordered(ConditionAlgebra.resolved(rows.order(), known))
                        .mapParts((share, part) -> share != RowOrigin.PLAIN
                                ? part
                                : new SomeRow(
                                        ConditionAlgebra.simplified(part.exists(), known),
                                        part.row().mapLeaves(leaf -> ConditionAlgebra.resolved(leaf, known))));
            case Pointer pointer -> pointer;
            case Struct struct -> struct.mapLeaves(leaf -> ConditionAlgebra.resolved(leaf, known));
            case ValueNode node -> ConditionAlgebra.resolved(node, known);
        });
        return result;
    }
}
