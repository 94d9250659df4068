package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the lookups and the rules of all groups on a package. */
public record RulesRun(Machine machine, TransformationPlan plan, Map<Place, Subprogram> entries) {
    private static final Address.Root SOURCE = new Address.Root("source package", Place.RULES);
    private static final Address.Root RESULT = new Address.Root("result package", Place.RULES);
    private static final Address.Root TARGET = new Address.Root("target", Place.RULES);
    private static final Label LOOKS_UP = new Label("looks up by");

    /** The label of a rule's constant. */
    public record Constant(String text) {}

    SomeRow run(SomeRow rows) {
        machine.moveTo(Origin.of(firstRoutine()));
        TableType sourceType = TableType.standard(Structure.ofPackage(plan.sourceFields()));
        TableType resultType = TableType.standard(Structure.ofPackage(plan.targetFields()));
        SomeRow given = rows.isEmpty() ? new SomeRow(machine.function("never"), rows.row()) : rows;
        machine.state().put(SOURCE, Rows.empty(sourceType).with(RowOrigin.OWN, given));
        machine.state().put(RESULT, Rows.empty(resultType));
        new RowLoop(machine, Pointer.to(SOURCE, sourceType))
                .run(() -> row(given.row(), Pointer.to(RESULT, resultType), resultType.line()));
        SomeRow result = Rows.of(machine.state().get(RESULT)).all();
        machine.state().forget(root -> root.frame() != null);
        return result;
    }

    /** Only a field routine can carry something from row to row. */
    private Place firstRoutine() {
        return plan.codedRules().stream()
                .filter(rule -> rule.derivation() instanceof Rule.Routine)
                .map(RulePlan::where)
                .findFirst()
                .orElse(Place.RULES);
    }

    private void row(Datum source, Pointer result, Structure targetType) {
        Origin loop = machine.origin();
        List<ValueNode> found =
                plan.lookups().stream().map(lookup -> lookUp(lookup, source)).toList();
        ValueNode passes = ConditionAlgebra.and(IntStream.range(0, found.size())
                .filter(index -> plan.lookups().get(index).definition().onMiss() != LookupDefinition.OnMiss.INITIAL)
                .mapToObj(found::get)
                .toList());
        Datum record = source.component(plan.sourceFields().size());
        Pointer target = Pointer.to(TARGET, targetType);
        machine.exchanged().put("target", target);
        machine.branch(
                passes,
                () -> plan.groups().forEach(group -> {
                    State before = machine.state().copy();
                    int since = machine.jumpCount();
                    machine.state()
                            .put(TARGET, ((Struct) Datum.initial(targetType)).with(targetType.size() - 1, record));
                    for (int slot = 0; slot < group.size(); slot++) {
                        rule(group.get(slot), target.then(slot, targetType.typeAt(slot)), source, found);
                    }
                    new TableUpdates(machine, result).append(target);
                    machine.land(since, kind -> true);
                    machine.goTo((machine.state().isReached() ? machine.state() : before).at(before));
                }),
                () -> {});
        machine.state().forget(TARGET::equals);
        machine.moveTo(loop);
    }

    private ValueNode lookUp(LookupPlan lookup, Datum source) {
        machine.moveTo(Origin.of(lookup.where()));
        List<ValueNode> keys = Stream.concat(
                        Stream.concat(lookup.keys().stream(), Stream.ofNullable(lookup.latest()))
                                .map(LookupPlan.Match::sourceField),
                        Stream.ofNullable(lookup.keyDate()))
                .map(field -> field(source, field.name()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (lookup.store().isTimeDependent() && lookup.keyDate() == null) {
            keys.add(machine.node(ValueNode.Kind.CLOCK, "today", List.of()));
        }
        return machine.function(lookup.name(), machine.function(LOOKS_UP, keys));
    }

    private ValueNode field(Datum source, Name name) {
        return source.component(Field.indexOf(plan.sourceFields(), name)).whole();
    }

    private void rule(RulePlan rule, Pointer field, Datum source, List<ValueNode> found) {
        machine.moveTo(Origin.of(rule.where()));
        Scalar type = Scalar.of(rule.target().type());
        Rule.Derivation derivation = rule.derivation();
        switch (derivation) {
            case Rule.Direct direct -> {
                ValueNode value = field(source, direct.field());
                Field from = plan.sourceFields().get(Field.indexOf(plan.sourceFields(), direct.field()));
                machine.memory()
                        .write(
                                field,
                                direct.time() != null
                                        ? machine.function(direct.time(), value)
                                        : new NumberNodes(machine).convert(value, Scalar.of(from.type()), type));
            }
            case Rule.FromLookup looked -> {
                int index =
                        plan.lookups().stream().map(LookupPlan::name).toList().indexOf(looked.lookup());
                machine.memory().write(field, machine.function(looked, found.get(index)));
            }
            case Rule.Constant constant -> {
                Object value = Values.parseTyped(rule.target().type(), constant.text());
                boolean initial = NumberNodes.constant(value, type) == ValueNode.ZERO;
                machine.memory()
                        .write(field, initial ? ValueNode.ZERO : machine.function(new Constant(constant.text())));
            }
            case Rule.Formula ignored -> coded(rule, field, source, found);
            case Rule.Routine ignored -> coded(rule, field, source, found);
            case Rule.Initial ignored -> {}
            case Rule.NoUpdate ignored -> {}
        }
    }

    private void coded(RulePlan rule, Pointer field, Datum source, List<ValueNode> found) {
        Place code = rule.where();
        machine.exchanged()
                .put("source", SymbolicPackageRun.bordered(ValueNode.Kind.INPUT, code, plan.sourceFields(), source));
        for (int index = 0; index < found.size(); index++) {
            LookupPlan lookup = plan.lookups().get(index);
            ValueNode row = new ValueNode(
                    ValueNode.Kind.LOOKUP,
                    new Port(code, lookup.name(), false),
                    machine.origin(),
                    List.of(found.get(index)));
            machine.exchanged()
                    .put(
                            "lookup " + index,
                            Struct.of(
                                    Structure.of(lookup.fields()),
                                    slot -> machine.function(
                                            new Rule.FromLookup(
                                                    lookup.name(),
                                                    lookup.fields().get(slot).name(),
                                                    null),
                                            row)));
        }
        // A rule behind one that skips every row is analyzed all the same, so that its facts are known.
        boolean reached = machine.state().isReached();
        State before = machine.state();
        machine.goTo(reached ? before : before.revived());
        int since = machine.jumpCount();
        State entry = before.copy();
        machine.catchers().push(List.of(StandardExceptions.SKIP_RECORD, StandardExceptions.SKIP_VALUE));
        machine.steps().invoke(code, Objects.requireNonNull(entries.get(code)));
        machine.catchers().pop();
        machine.land(since, StandardExceptions.SKIP_VALUE::equals);
        RoutineObservations notes = machine.notes();
        for (Machine.Jump skip : machine.takeJumps(since, kind -> true)) {
            notes.skipsRows = true;
            notes.results.addAll(skip.state().pathSince(entry));
            skip.state().forget(root -> root.frame() != null && !Place.RULES.equals(root.frame()));
            skip.state().put(MonitorTable.ROOT, Rows.empty(MonitorTable.TYPE));
            machine.leave(skip.kind(), skip.state().where(reached ? ValueNode.TRUE : ValueNode.FALSE));
        }
        MonitorTable.report(machine);
        ValueNode value = machine.memory().read(field).whole();
        notes.results.add(value);
        notes.writes.add(rule.target().name());
        machine.memory().write(field, Port.node(ValueNode.Kind.OUTPUT, code, rule.target(), value));
        machine.state().forget(root -> root.frame() != null && !Place.RULES.equals(root.frame()));
        machine.goTo(reached ? machine.state() : before);
    }
}
