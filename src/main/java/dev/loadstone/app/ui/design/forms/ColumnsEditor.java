package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The fields of a source that are not named like the columns which they read. */
final class ColumnsEditor extends Div {

    private record Line(Name field, Name column) {}

    private final Inputs inputs;
    private final Supplier<List<Name>> fields;
    private final RowList<Line> lines;

    ColumnsEditor(Inputs inputs, Map<Name, Name> columns, Supplier<List<Name>> fields) {
        this.inputs = inputs;
        this.fields = fields;
        lines = new RowList<>(inputs, "entry", this::cells);
        lines.setHeadings(List.of(
                new RowList.Heading("Field", "minmax(8rem, 18rem)"),
                new RowList.Heading("Reads the column", "minmax(8rem, 18rem)")));
        lines.setValues(columns.entrySet().stream()
                .map(entry -> new Line(entry.getKey(), entry.getValue()))
                .toList());
        addClassName("stack");
        add(lines, Layouts.row(inputs.editorsOnly(Buttons.plain("Name a field's column", this::addLine))));
    }

    Map<Name, Name> columns() {
        Map<Name, Name> columns = new LinkedHashMap<>();
        lines.values().forEach(line -> columns.put(line.field(), line.column()));
        return columns;
    }

    void renameField(Name old, Name now) {
        lines.setValues(lines.values().stream()
                .map(line -> line.field().equals(old) ? new Line(now, line.column()) : line)
                .toList());
    }

    private List<Name> fieldsWithoutLine() {
        Map<Name, Name> columns = columns();
        return fields.get().stream()
                .filter(field -> !columns.containsKey(field))
                .toList();
    }

    private void addLine() {
        Name field = fieldsWithoutLine().stream()
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no further field to name a column for."));
        lines.append(List.of(new Line(field, field)));
    }

    private List<Component> cells(RowList.Entry<Line> entry) {
        ComboBox<Name> field =
                inputs.oneOf("", this::fieldsWithoutLine, entry.get().field(), chosen -> {
                    if (chosen.toString().isEmpty()) {
                        throw new InvalidValue("", "is not a field");
                    }
                    entry.set(new Line(chosen, entry.get().column()));
                });
        field.setAriaLabel("Field with another column");
        return List.of(
                field,
                inputs.at(
                        () -> Place.COLUMNS.child(entry.get().field()),
                        inputs.name(
                                "Column name",
                                entry.get().column(),
                                column -> false,
                                column -> entry.set(new Line(entry.get().field(), column)))));
    }
}
