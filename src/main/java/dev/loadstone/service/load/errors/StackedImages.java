package dev.loadstone.service.load.errors;

import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The images of a change log on a DTP's error stack. */
record StackedImages(Model model, Name dtp) {
    /** Without its before image, a row that is yet to be loaded would count beside its later version for good. */
    void checkDiscarded(Connection connection, List<ErrorEntry> discarded) throws SQLException {
        List<ErrorEntry> images = discarded.stream()
                .filter(entry -> isBeforeImage(entry) && keyOf(entry).isPresent())
                .toList();
        if (images.isEmpty() || !addsUp()) {
            return;
        }
        Map<List<String>, ErrorEntry> firstRows = new HashMap<>();
        for (ErrorEntry entry : ErrorTable.all(connection, dtp)) {
            if (!isBeforeImage(entry)) {
                keyOf(entry).ifPresent(key -> firstRows.putIfAbsent(key, entry));
            }
        }
        for (ErrorEntry image : images) {
            ErrorEntry row = firstRows.get(keyOf(image).orElseThrow());
            if (row != null && row.ordinal() < image.ordinal()) {
                throw new Conflict("This before image takes back an earlier row that is on the stack too, record "
                        + row.record() + " of request " + row.request()
                        + ", which would otherwise go on counting. Discard that row first, or load both.");
            }
        }
    }

    private static boolean isBeforeImage(ErrorEntry entry) {
        return Set.of("X", "R").contains(entry.row().getOrDefault(Field.RECORDMODE.id(), ""));
    }

    private TransformationDefinition transformation() {
        return model.transformation(model.dtp(dtp).transformation());
    }

    private boolean addsUp() {
        TransformationDefinition transformation = transformation();
        return !model.store(transformation.target()).type().overwrites()
                || Stream.concat(Stream.of(transformation.rules()), transformation.groups().values().stream())
                        .flatMap(rules -> rules.values().stream())
                        .anyMatch(rule -> rule.aggregation() == Aggregation.SUM);
    }

    /** The store and its key's values; empty for a row that is of no standard store. */
    private Optional<List<String>> keyOf(ErrorEntry entry) {
        Name source = transformation().source();
        String member = entry.row().getOrDefault(Field.INFOPROV.id(), source.id());
        return model.changeLogsOf(source).stream()
                .filter(store -> store.name().id().equals(member))
                .findFirst()
                .map(StoreDefinition::key)
                .map(key -> Stream.concat(
                                Stream.of(member),
                                key.stream().map(field -> entry.row().getOrDefault(field.id(), "")))
                        .toList());
    }
}
