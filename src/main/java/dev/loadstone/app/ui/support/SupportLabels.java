package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.data.FieldColumns;
import dev.loadstone.app.ui.monitor.MessagePlaces;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.data.store.write.RowChange;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The words and badges that the workbench's screens share. */
final class SupportLabels {
    private SupportLabels() {}

    static String place(Place where, int line) {
        return where + ", line " + line;
    }

    static MessagePlaces places(Simulation simulation) {
        return MessagePlaces.of(
                simulation.load().model(), simulation.load().dtp().name());
    }

    static String title(PackageStep step) {
        return switch (step) {
            case EXTRACT -> "Extract";
            case EXIT -> "Exit";
            case START -> "Start routine";
            case LOOKUPS -> "Lookups";
            case RULES -> "Rules";
            case END -> "End routine";
            case WRITE -> "Write";
        };
    }

    static Component badge(StepRow row) {
        String word = Formats.word(row.fate()).replace('-', ' ');
        if (row.cause() != null && row.fate().goesOn()) {
            return new StatusBadge(Tone.NEGATIVE, "Fails next");
        }
        return switch (row.fate()) {
            case PASSED -> new Span();
            case CHANGED -> new StatusBadge(Tone.ACTIVE, VaadinIcon.PENCIL, word);
            case ADDED -> new StatusBadge(Tone.POSITIVE, VaadinIcon.PLUS, word);
            case DROPPED -> new StatusBadge(Tone.NEUTRAL, VaadinIcon.MINUS, word);
            case MERGED -> new StatusBadge(Tone.NEUTRAL, VaadinIcon.COMPRESS, word);
            case TAKES_BACK -> new StatusBadge(Tone.ACTIVE, VaadinIcon.ARROW_BACKWARD, word);
            case ERROR -> new StatusBadge(Tone.NEGATIVE, word);
            case HELD -> new StatusBadge(Tone.CAUTION, VaadinIcon.PAUSE, word);
        };
    }

    static Component badge(RowChange.Kind kind) {
        String word = Formats.word(kind);
        return switch (kind) {
            case INSERTED -> new StatusBadge(Tone.POSITIVE, VaadinIcon.PLUS, word);
            case UPDATED -> new StatusBadge(Tone.ACTIVE, VaadinIcon.PENCIL, word);
            case DELETED -> new StatusBadge(Tone.NEGATIVE, VaadinIcon.MINUS, word);
            case UNCHANGED -> Layouts.muted(word);
        };
    }

    static Component badge(Trace.Outcome outcome) {
        String word = Formats.word(outcome).replace('-', ' ');
        return switch (outcome) {
            case WRITTEN -> new StatusBadge(Tone.POSITIVE, word);
            case MERGED -> new StatusBadge(Tone.ACTIVE, VaadinIcon.COMPRESS, word);
            case DROPPED, NOT_REACHED, NOT_STORED -> new StatusBadge(Tone.NEUTRAL, VaadinIcon.MINUS, word);
            case UNKNOWN -> new StatusBadge(Tone.CAUTION, VaadinIcon.QUESTION_CIRCLE_O, "Cannot be told");
            case HELD -> new StatusBadge(Tone.CAUTION, VaadinIcon.PAUSE, word);
            case ERROR -> new StatusBadge(Tone.NEGATIVE, word);
        };
    }

    /** Columns for the fields, in which a changed cell is marked and shows what it held before. */
    static <T> void changedCells(
            Grid<T> grid,
            List<Field> fields,
            Function<T, Map<String, String>> texts,
            Function<T, Map<String, String>> before,
            Set<String> everChanged) {
        FieldColumns.add(grid, fields, row -> {
            Map<String, String> shown = new HashMap<>(texts.apply(row));
            before.apply(row)
                    .forEach((field, old) -> shown.put(field, (old.isEmpty() ? "''" : old) + " → " + shown.get(field)));
            return shown;
        });
        for (Field field : fields) {
            String id = field.name().id();
            if (everChanged.contains(id)) {
                grid.getColumnByKey(field.name().toString())
                        .setAutoWidth(true)
                        .setPartNameGenerator(row -> before.apply(row).containsKey(id) ? "changed-cell" : null);
            }
        }
    }
}
