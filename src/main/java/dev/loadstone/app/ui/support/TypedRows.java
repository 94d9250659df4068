package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableRow;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.value.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Lets the user type source rows. */
final class TypedRows extends Confirmation {
    static final int ROWS_TAKEN_OVER = 3;

    private final List<Field> fields;
    private final NativeTable table = new NativeTable();

    TypedRows(List<Field> fields, List<Map<String, String>> given, Consumer<List<Map<String, String>>> onDone) {
        this(fields, given, onDone, new LinkedHashMap<>());
    }

    private TypedRows(
            List<Field> fields,
            List<Map<String, String>> given,
            Consumer<List<Map<String, String>>> onDone,
            Map<NativeTableRow, Map<String, String>> rows) {
        super(
                "Type the source's rows",
                "Simulate",
                () -> onDone.accept(rows.values().stream().map(Map::copyOf).toList()));
        this.fields = fields;
        NativeTableRow header = table.getHead().addRow();
        fields.forEach(field -> header.addHeaderCell()
                .add(new Caption(field.name().toString(), field.type().toString())));
        (given.isEmpty() ? List.of(Map.<String, String>of()) : given).forEach(row -> addRow(rows, row));
        Div scroller = new Div(table);
        scroller.addClassName("typed-rows");
        content(
                Layouts.muted("An empty cell is the field's initial value. A value that does not fit is a row error."),
                scroller,
                Layouts.row(Buttons.inline("Add a row", () -> addRow(rows, Map.of()))));
        setWidth("min(70rem, 90vw)");
    }

    private void addRow(Map<NativeTableRow, Map<String, String>> rows, Map<String, String> given) {
        NativeTableRow line = table.getBody().addRow();
        Map<String, String> texts = new LinkedHashMap<>();
        for (Field field : fields) {
            String id = field.name().id();
            TextField cell = new TextField();
            cell.setAriaLabel(id);
            cell.addValueChangeListener(change -> texts.put(id, change.getValue()));
            cell.setValue(given.getOrDefault(id, ""));
            line.addDataCell().add(cell);
        }
        line.addDataCell().add(Buttons.icon(VaadinIcon.CLOSE_SMALL, "Remove the row", () -> {
            rows.remove(line);
            line.removeFromParent();
        }));
        rows.put(line, texts);
    }
}
