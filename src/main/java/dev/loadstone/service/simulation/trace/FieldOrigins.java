package dev.loadstone.service.simulation.trace;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.flow.RuleSummary;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.simulation.CodeLine;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.trace.Trace.FieldOrigin;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says where each value of the target rows of one record came from. */
record FieldOrigins(TracedPackage run, int record, Map<Name, Map<String, String>> lookupRows) {

    List<Trace.Result> results() throws SQLException {
        List<StepRow> ruled = run.leaving(PackageStep.RULES, record);
        List<StepRow> ended = run.leaving(PackageStep.END, record);
        List<Trace.Result> results = new ArrayList<>();
        for (StepRow row : ended.isEmpty() ? ruled : ended) {
            Row before = Objects.requireNonNullElse(row.before(), row.row());
            int made = ruled.stream().map(StepRow::row).toList().indexOf(before);
            List<FieldOrigin> fields = IntStream.range(
                            0, run.plan().targetFields().size())
                    .mapToObj(slot -> origin(row, slot, made))
                    .toList();
            results.add(new Trace.Result(fields, stored(row.texts())));
        }
        return results;
    }

    /** The rules of the group that made the record's row with this index; none for a row that a routine made. */
    private List<RulePlan> groupOf(int made) {
        List<List<RulePlan>> groups = run.lines().groupsOf(record, run.plan());
        // A start routine may have doubled the source row.
        return made < 0 || groups.isEmpty() ? List.of() : groups.get(made % groups.size());
    }

    private FieldOrigin origin(StepRow row, int slot, int made) {
        List<RulePlan> rules = groupOf(made);
        String field = run.plan().targetFields().get(slot).name().id();
        String value = row.texts().getOrDefault(field, "");
        if (rules.isEmpty()) {
            PackageStep step = run.routineOf(PackageStep.RULES).isEmpty() ? PackageStep.END : PackageStep.RULES;
            CodeLine place = run.place(step, record, watch -> watch.changeOf(slot));
            return new FieldOrigin(
                    field,
                    value,
                    step == PackageStep.END ? "End routine" : "Expert routine",
                    place.where(),
                    place.line(),
                    Map.of(),
                    List.of());
        }
        RulePlan rule = rules.get(slot);
        String summary = RuleSummary.of(rule.derivation());
        List<Trace.Select> selects = selectsOf(made, rule);
        String ruled = row.changedFrom().get(field);
        if (ruled == null) {
            return new FieldOrigin(field, value, summary, rule.where(), 0, lookupsOf(rule), selects);
        }
        CodeLine place = run.place(PackageStep.END, record, watch -> watch.changeOf(slot));
        return new FieldOrigin(
                field,
                value,
                "End routine, in place of " + InvalidValue.quote(ruled) + " (" + summary + ")",
                place.where(),
                place.line(),
                lookupsOf(rule),
                selects);
    }

    private List<Trace.Select> selectsOf(int made, RulePlan rule) {
        long codedBefore = IntStream.range(0, made)
                .filter(earlier -> groupOf(earlier).stream().anyMatch(RulePlan::isCoded))
                .count();
        return rule.isCoded() ? run.lines().selectsOf(record, (int) codedBefore, rule) : List.of();
    }

    private Map<String, Map<String, String>> lookupsOf(RulePlan rule) {
        Set<Name> read = run.sandbox()
                .load()
                .program()
                .routines()
                .facts()
                .at(rule.where())
                .lookups();
        Map<String, Map<String, String>> used = new LinkedHashMap<>();
        lookupRows.forEach((lookup, row) -> {
            boolean isUsed = switch (rule.derivation()) {
                case Rule.FromLookup from -> from.lookup().equals(lookup);
                case Rule.Coded ignored -> read.contains(lookup);
                case Rule.Direct ignored -> false;
                case Rule.Constant ignored -> false;
                case Rule.Initial ignored -> false;
                case Rule.NoUpdate ignored -> false;
            };
            if (isUsed) {
                used.put(lookup.id(), row);
            }
        });
        return used;
    }

    private @Nullable Map<String, String> stored(Map<String, String> row) throws SQLException {
        StoreDefinition target = run.plan().target();
        if (target.type() == StoreType.WRITE_OPTIMIZED) {
            return null;
        }
        Optional<Map<Name, Selection>> key = selectionsOf(target, new StoreTables(target).rowKey(), row);
        if (key.isEmpty()) {
            return null;
        }
        return new StoreContent(run.sandbox().load().model(), target)
                .rows(run.sandbox().connection(), new StoreContent.Page(key.get(), List.of(), 0, 1)).stream()
                        .findFirst()
                        .orElse(null);
    }

    /** Selects the row's values of these fields; empty if the store cannot hold one of them. */
    static Optional<Map<Name, Selection>> selectionsOf(
            StoreDefinition store, List<Name> fields, Map<String, String> row) {
        Map<Name, Selection> selections = new LinkedHashMap<>();
        for (Field field : new StoreTables(store).fields(fields)) {
            Selection value = Selection.of(
                    new Selection.Value(row.getOrDefault(field.name().id(), "")));
            if (value.fault(field.type()).isPresent()) {
                return Optional.empty();
            }
            selections.put(field.name(), value);
        }
        return Optional.of(selections);
    }
}
