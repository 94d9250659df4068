package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldVariant;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which table a source reads, and how its delta finds new rows. */
final class TableSettings extends Div {
    static final TableOrigin BLANK = new TableOrigin(Name.of(""), "", null, 0, null);

    private final ComboBox<Name> delta;
    private Name connection;
    private String table;
    private Name deltaField;
    private long safetyInterval;
    private @Nullable ZoneId timeZone;

    TableSettings(Inputs inputs, TableOrigin origin, List<Name> connections, Supplier<List<Name>> fields) {
        connection = origin.connection();
        table = origin.table();
        deltaField = Objects.requireNonNullElse(origin.deltaField(), Name.of(""));
        safetyInterval = origin.safetyInterval();
        timeZone = origin.timeZone();

        ComboBox<Name> database =
                inputs.oneOf("Connection", () -> connections, connection, chosen -> connection = chosen);
        database.setHelperText(connections.isEmpty() ? "There is none yet. An admin adds connections." : "");
        TextField name = inputs.text("Table or view", table, typed -> table = typed.strip());
        name.setPlaceholder("schema.table");
        delta = inputs.oneOf("Delta field", fields, deltaField, chosen -> deltaField = chosen);
        delta.setPlaceholder("None: always read in full");
        delta.setClearButtonVisible(true);
        delta.setHelperText("A counter, date or timestamp that rises whenever a row changes.");
        TextField interval = inputs.text(
                "Safety interval",
                String.valueOf(safetyInterval),
                typed -> safetyInterval = (Long) Values.parse(FieldType.INT8, typed));
        interval.addThemeVariants(TextFieldVariant.LUMO_ALIGN_RIGHT);
        interval.setHelperText(
                "How much further back each delta looks: units of a counter, days of a date, seconds of a timestamp.");
        ComboBox<ZoneId> zone = inputs.timeZone(timeZone, chosen -> timeZone = chosen);
        zone.setHelperText("In which a timestamp with a zone becomes a date or a time.");
        add(Inputs.grid(
                inputs.at(Place.of("table", "connection"), database),
                inputs.at(Place.of("table", "name"), name),
                inputs.at(Place.of("table", "delta-field"), delta),
                inputs.at(Place.of("table", "safety-interval"), interval),
                inputs.at(Place.of("table", "time-zone"), zone)));
    }

    void renameField(Name old, Name now) {
        if (deltaField.equals(old)) {
            deltaField = now;
            delta.setValue(now);
        }
    }

    TableOrigin origin() {
        return new TableOrigin(
                connection, table, deltaField.toString().isEmpty() ? null : deltaField, safetyInterval, timeZone);
    }
}
