package dev.loadstone.model.check;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.function.BiConsumer;

/** The rules for a DTP. */
final class DtpRules {
    private DtpRules() {}

    static void check(Model model, DtpDefinition dtp, ProblemReport report) {
        report.checkRange(Place.of("package-size"), dtp.packageSize(), 1, DtpDefinition.MAX_PACKAGE_SIZE);
        report.checkRange(Place.of("workers"), dtp.workers(), 1, dtp.engine().maxWorkers());
        report.checkRange(Place.of("errors", "limit"), dtp.errorLimit(), 0, Integer.MAX_VALUE);
        if (report.resolve(Place.of("transformation"), ObjectKind.TRANSFORMATION, dtp.transformation())
                        .orElse(null)
                instanceof TransformationDefinition transformation) {
            checkFields(model, dtp, transformation.source(), report);
        }
    }

    private static void checkFields(Model model, DtpDefinition dtp, Name source, ProblemReport report) {
        List<Field> fields = model.extractedFields(source).orElse(List.of());
        List<Name> appended =
                model.findSource(source).map(SourceDefinition::appended).orElse(List.of());
        BiConsumer<Place, Name> checkNotAppended = (where, name) -> {
            if (appended.contains(name)) {
                report.add(
                        ProblemCode.NOT_ALLOWED,
                        where,
                        name + " is filled by the source's exit, which runs after the rows are chosen and packed.",
                        name);
            }
        };
        dtp.filter().forEach((name, filter) -> {
            Place where = Place.filter(name);
            checkNotAppended.accept(where, name);
            report.field(where, source, fields, name).ifPresent(field -> checkFilter(where, field, filter, report));
        });
        report.checkFieldList(Place.of("semantic-key"), source, fields, dtp.semanticKey());
        dtp.semanticKey().forEach(name -> checkNotAppended.accept(Place.of("semantic-key"), name));
    }

    private static void checkFilter(Place where, Field field, DtpDefinition.Filter filter, ProblemReport report) {
        switch (filter) {
            case DtpDefinition.FixedFilter fixed ->
                fixed.selection()
                        .fault(field.type())
                        .ifPresent(fault -> report.add(ProblemCode.INVALID_VALUE, where, fault + ".", field.name()));
            case DtpDefinition.RoutineFilter routine -> {
                if (routine.code().isBlank()) {
                    report.add(
                            ProblemCode.MISSING,
                            where,
                            "The routine is empty, so every row would pass. Write it, or remove the filter.",
                            field.name());
                }
            }
        }
    }
}
