package dev.loadstone.model.check;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.stream.Stream;

/**
 * Finds lookups that can run, but would not find the rows that their author means. The planner leaves these to the
 * check, so that a transformation of an earlier release can still be simulated, traced and rolled back.
 */
record LookupRules(Model model, LookupPlan lookup, ProblemReport report) {
    void check() {
        Stream.concat(lookup.keys().stream(), Stream.ofNullable(lookup.latest()))
                .forEach(match -> checkTypes(match.sourceField(), match.storeField()));
        Field keyDate = lookup.keyDate();
        if (keyDate != null) {
            checkTypes(keyDate, new Field(Field.DATEFROM, FieldType.DATE));
        }
        lookup.definition().where().forEach(this::checkSelection);
    }

    private void checkTypes(Field inSource, Field inStore) {
        KeyTypes.whyNoMatch(inSource.type(), inStore.type())
                .ifPresent(reason -> report.add(
                        ProblemCode.TYPE_MISMATCH,
                        lookup.where(),
                        "%s is %s, and %s of %s is %s. %s"
                                .formatted(
                                        inSource.name(),
                                        inSource.type(),
                                        inStore.name(),
                                        lookup.store().name(),
                                        inStore.type(),
                                        reason),
                        inSource.name(),
                        inStore.name()));
    }

    /** The planner has reported an unknown field and an unreadable value. */
    private void checkSelection(Name name, Selection selection) {
        Field.find(model.readableFields(lookup.store()), name)
                .map(Field::type)
                .filter(type -> selection.misfit(type).isEmpty())
                .flatMap(selection::fault)
                .ifPresent(fault ->
                        report.add(ProblemCode.INVALID_VALUE, lookup.where(), name + ": " + fault + ".", name));
    }
}
