package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.grid.ColumnRendering;
import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.model.value.Field;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Grid columns for fields, as wide as their type suggests and with numbers on the right. */
public final class FieldColumns {
    private static final int MOST_DRAWN_AT_ONCE = 30;

    private FieldColumns() {}

    /** Each column's key is its field's name. */
    public static <T> void add(Grid<T> grid, List<Field> fields, Function<T, Map<String, String>> texts) {
        for (Field field : fields) {
            String id = field.name().id();
            grid.addColumn(row -> texts.apply(row).get(id))
                    .setKey(field.name().toString())
                    .setHeader(field.name().toString())
                    .setResizable(true)
                    .setWidth(widthRem(field) + "rem")
                    .setTextAlign(field.type().isNumber() ? ColumnTextAlign.END : ColumnTextAlign.START);
        }
        if (fields.size() > MOST_DRAWN_AT_ONCE) {
            grid.setColumnRendering(ColumnRendering.LAZY);
        }
    }

    private static double widthRem(Field field) {
        int characters = switch (field.type().kind()) {
            case CHAR, NUMC -> Math.min(field.type().length(), 24);
            case STRING -> 24;
            case DEC -> Math.min(field.type().length(), 12);
            case INT, TIME -> 6;
            case INT8, FLOAT, DATE -> 10;
        };
        return Math.max(
                2 + 0.55 * Math.max(characters, 6),
                3.2 + 0.52 * field.name().toString().length());
    }
}
