package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.flow.RuleSummary;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.StepRow;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One message with all that it points to: package, record, values, rule and line. */
final class CausePanel extends Callout {
    CausePanel(Simulation simulation, LoadMessage message) {
        super(
                !message.isError() ? Tone.NEUTRAL : simulation.green() ? Tone.CAUTION : Tone.NEGATIVE,
                SupportLabels.places(simulation).headline(message),
                details(simulation, message));
        addClassName("cause");
    }

    private static Component[] details(Simulation simulation, LoadMessage message) {
        TransformationPlan plan = simulation.load().plan();
        Div line = Layouts.row();
        line.getStyle().set("flex-wrap", "wrap");
        plan.groups().stream()
                .flatMap(List::stream)
                .filter(rule -> rule.where().equals(message.where()))
                .findFirst()
                .ifPresent(rule ->
                        line.add(new Span(Layouts.muted("Rule: "), new Span(RuleSummary.of(rule.derivation())))));
        Set<Name> read = simulation
                .load()
                .program()
                .routines()
                .facts()
                .at(message.where())
                .reads();
        List<Span> values;
        if (message.where().equals(RoutineKind.END.where())) {
            values = values(
                    Field.names(plan.targetFields()).stream()
                            .filter(read::contains)
                            .toList(),
                    rowAfter(PackageStep.RULES, simulation, message.record()).orElse(Map.of()));
            if (!values.isEmpty()) {
                line.add(Layouts.muted("Before the routine:"));
            }
        } else {
            values = values(involved(plan, message.where(), read), sourceRow(simulation, message.record()));
        }
        values.forEach(line::add);
        DesignPaths.ofPlace(simulation.load().model(), simulation.load().dtp().name(), message.where(), message.line())
                .ifPresent(path -> line.add(new Anchor(path, "Open in the designer")));
        return line.getComponentCount() == 0 ? new Component[0] : new Component[] {line};
    }

    private static List<Span> values(List<Name> fields, Map<String, String> row) {
        return fields.stream()
                .filter(field -> row.containsKey(field.id()))
                .map(field -> new Span(
                        Layouts.muted(field + ": "),
                        Layouts.code(InvalidValue.quote(row.getOrDefault(field.id(), "")))))
                .toList();
    }

    /** Empty if rule groups made several rows of the record, as the message does not say which it means. */
    private static Optional<Map<String, String>> rowAfter(PackageStep step, Simulation simulation, int record) {
        List<StepRow> rows = simulation.result().step(step).stream()
                .flatMap(result -> result.rows().stream())
                .filter(row -> record > 0 && row.record() == record)
                .toList();
        return rows.isEmpty() || (step == PackageStep.RULES && rows.size() > 1)
                ? Optional.empty()
                : Optional.of(rows.get(0).texts());
    }

    /** As the rules saw it if it got that far, else as it was read. */
    private static Map<String, String> sourceRow(Simulation simulation, int record) {
        return rowAfter(PackageStep.START, simulation, record)
                .orElseGet(() -> record < 1 || record > simulation.input().size()
                        ? Map.of()
                        : simulation.input().texts(record));
    }

    /** The source fields that the place reads. */
    private static List<Name> involved(TransformationPlan plan, Place where, Set<Name> readByCode) {
        Set<Name> names = new HashSet<>(readByCode);
        plan.lookups().stream()
                .filter(lookup -> lookup.where().equals(where))
                .forEach(lookup -> names.addAll(lookup.definition().match().values()));
        for (PlacedRule rule : PlacedRule.of(plan.definition())) {
            if (rule.where().equals(where) && rule.derivation() instanceof Rule.Direct direct) {
                names.add(direct.field());
            }
        }
        return Field.names(plan.sourceFields()).stream()
                .filter(name -> names.contains(name) || where.equals(Place.FIELDS.child(name.id())))
                .toList();
    }
}
