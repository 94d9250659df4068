package dev.loadstone.app.ui.monitor;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the places of a load's messages. Messages give line 1 for a place that has no code, and so no lines. */
public record MessagePlaces(Set<Place> coded) {
    private static final Set<Place> MAY_LACK_CODE =
            Set.of(Place.TARGET, Place.FIELDS, Place.LOOKUPS, Place.RULES, Place.GROUPS);

    /** Without the DTP, as for a viewer, no rule is known to have code. */
    public static MessagePlaces of(Model model, Name dtp) {
        return new MessagePlaces(model.find(new ObjectId(ObjectKind.DTP, dtp)).stream()
                .map(found -> model.transformation(((DtpDefinition) found).transformation()))
                .flatMap(transformation -> CodePart.of(transformation).stream())
                .map(CodePart::where)
                .collect(Collectors.toSet()));
    }

    /** The message after its package, record and place. A field that the place names is not named again. */
    public String headline(LoadMessage message) {
        String position = Stream.of(
                        message.packageNumber() == 0 ? "" : "Package " + Formats.count(message.packageNumber()),
                        message.record() == 0 ? "" : "record " + Formats.count(message.record()),
                        name(message))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        String text = message.text();
        List<String> keys = message.where().keys();
        // The text is stored as the API gives it, with the field in front.
        int colon = text.indexOf(": ");
        if (colon > 0
                && keys.size() > 1
                && keys.getLast().equals(Name.of(text.substring(0, colon)).id())) {
            text = text.substring(colon + 2);
        }
        return position.isEmpty() ? text : position + ": " + text;
    }

    public String name(LoadMessage message) {
        return name(message.where(), message.line());
    }

    public String name(Place where, int line) {
        boolean lineless = line == 1
                && MAY_LACK_CODE.contains(where.root())
                && !where.equals(Place.RULES)
                && !coded.contains(where);
        return line == 0 || where.isEmpty() || lineless ? where.toString() : where + ", line " + line;
    }
}
