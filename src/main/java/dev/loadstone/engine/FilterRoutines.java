package dev.loadstone.engine;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.program.Instruments;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.engine.program.WorkerHost;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs the routines of a DTP's filter. */
public final class FilterRoutines {
    private FilterRoutines() {}

    /** The whole filter as selections. What the routines report goes to the consumer. */
    public static Map<Name, Selection> resolve(
            Model model,
            DtpDefinition dtp,
            RunContext context,
            DataAccess data,
            Instruments instruments,
            Consumer<List<LoadMessage>> messages) {
        TransformationDefinition transformation = model.transformation(dtp.transformation());
        List<Field> fields = model.extractedFields(transformation.source()).orElseThrow();
        WorkerHost host = new WorkerHost(context, data);
        Map<Name, Selection> selections = new LinkedHashMap<>();
        try {
            dtp.filter()
                    .forEach((name, filter) -> selections.put(
                            name,
                            switch (filter) {
                                case DtpDefinition.RoutineFilter routine ->
                                    instruments.run(
                                            AbapCompiler.compileFilter(
                                                    dtp.name(),
                                                    Field.find(fields, name).orElseThrow(),
                                                    routine.code(),
                                                    model),
                                            host);
                                case DtpDefinition.FixedFilter fixed -> fixed.selection();
                            }));
        } finally {
            messages.accept(Stream.concat(host.messages().stream(), warnings(selections, fields))
                    .toList());
        }
        return selections;
    }

    /** No check sees what a routine gives. One that gives no range passes all rows on purpose. */
    private static Stream<LoadMessage> warnings(Map<Name, Selection> selections, List<Field> fields) {
        return fields.stream()
                .flatMap(field -> Optional.ofNullable(selections.get(field.name()))
                        .filter(selection -> !selection.entries().isEmpty())
                        .flatMap(selection -> selection.fault(field.type()))
                        .map(fault -> new LoadMessage(
                                "W",
                                0,
                                0,
                                Place.filter(field.name()),
                                0,
                                "The filter on " + field.name() + " is doubtful. " + fault + ".",
                                true))
                        .stream());
    }
}
