package dev.loadstone.service.load.errors;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ConsequenceFinder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Tells what a change of the model means for the rows that wait on error stacks. */
@Component
class StackForecast implements ConsequenceFinder {
    @Override
    public List<String> consequences(Connection connection, Model before, Model after) throws SQLException {
        List<String> sentences = new ArrayList<>();
        for (DtpDefinition dtp : before.all(DtpDefinition.class)) {
            boolean deleted = after.find(dtp.id()).isEmpty();
            List<String> changes = deleted ? List.of() : changes(before, after, dtp.name());
            long rows = deleted || !changes.isEmpty() ? ErrorTable.count(connection, dtp.name()) : 0;
            if (rows > 0) {
                String holds = "The error stack of " + dtp.name() + " holds " + StackEffect.rows(rows);
                sentences.add(
                        deleted
                                ? holds + removal(connection, dtp.name())
                                : holds + ". They stay there, with their corrections. " + String.join(" ", changes));
            }
        }
        return sentences;
    }

    private static String removal(Connection connection, Name dtp) throws SQLException {
        long corrected = StackRows.countCorrected(connection, dtp);
        return (corrected == 0 ? "" : ", " + corrected + " of them corrected")
                + ". They can then no longer be loaded. The stack's History keeps them and their corrections.";
    }

    private static List<String> changes(Model before, Model after, Name dtp) {
        TransformationDefinition old = before.transformation(before.dtp(dtp).transformation());
        TransformationDefinition now = after.transformation(after.dtp(dtp).transformation());
        List<String> changes = new ArrayList<>();
        if (!old.source().equals(now.source())) {
            changes.add("They will be loaded as rows of " + now.source() + ", not of " + old.source() + ".");
        }
        if (!old.target().equals(now.target())) {
            changes.add("They will be loaded into " + now.target() + ", not into " + old.target() + ".");
        }
        List<Name> oldFields = fieldsOf(before, old.source());
        List<Name> newFields = fieldsOf(after, now.source());
        String lost = without(oldFields, newFields);
        if (!lost.isEmpty()) {
            changes.add("Their values of " + lost + " will not be loaded.");
        }
        String gained = without(newFields, oldFields);
        if (!gained.isEmpty()
                && (after.findSource(now.source()).isPresent() || !old.source().equals(now.source()))) {
            changes.add("They have no value for " + gained + ", so a load that uses it needs them corrected first.");
        }
        return changes;
    }

    private static List<Name> fieldsOf(Model model, Name origin) {
        return Field.names(model.findSource(origin)
                .map(SourceDefinition::originFields)
                .or(() -> model.extractedFields(origin))
                .orElse(List.of()));
    }

    private static String without(List<Name> fields, List<Name> others) {
        return fields.stream()
                .filter(field -> !others.contains(field))
                .map(Name::toString)
                .collect(Collectors.joining(", "));
    }
}
