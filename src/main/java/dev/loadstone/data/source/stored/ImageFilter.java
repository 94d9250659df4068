package dev.loadstone.data.source.stored;

import dev.loadstone.data.row.Negation;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.sql.SelectionSql;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Applies a DTP's filter to a change log. A before image passes if its row did, so its numbers count with their own sign. */
final class ImageFilter {
    private static final String IS_BEFORE = Sql.column(Field.RECORDMODE) + " IN ('X', 'R')";

    private final StoreDefinition store;
    private final ExtractionRequest request;
    private final Negation negation;
    private final int modeSlot;

    ImageFilter(StoreDefinition store, ExtractionRequest request) {
        this.store = store;
        this.request = request;
        negation = new Negation(request.fields(), store.negatedFields());
        modeSlot = Field.indexOf(request.fields(), Field.RECORDMODE);
    }

    /** For selections on the change log's own columns. */
    String condition(Map<Name, Selection> selections) {
        List<Field> columns = store.inboundFields();
        StringJoiner conditions = new StringJoiner(" AND ").setEmptyValue("TRUE");
        new TreeMap<>(selections).forEach((name, selection) -> {
            String column = Sql.column(name);
            FieldType type = Field.find(columns, name).orElseThrow().type();
            String value = store.negatedFields().contains(name)
                    ? "CASE WHEN %s THEN %s ELSE %s END".formatted(IS_BEFORE, Sql.negated(column, type), column)
                    : column;
            String condition = new SelectionSql(value, type).condition(selection);
            conditions.add(passesEveryImage(name) ? "(" + IS_BEFORE + " OR " + condition + ")" : condition);
        });
        return conditions.toString();
    }

    private boolean passesEveryImage(Name field) {
        return request.allBeforeImages() && !field.equals(Field.RECORDMODE);
    }

    /** Adds a row that has passed {@link #condition}. */
    void collect(Row row, long position, PackageBuilder collector) {
        if (!isBeforeImage(row)) {
            collector.add(row, position);
        } else if (request.allBeforeImages()) {
            collector.rows().add(row, position);
        } else {
            collector.add(negation.apply(row), position);
            negation.apply(row);
        }
    }

    /** Whether the next row is this one's after image, which belongs in the same package. */
    boolean awaitsAfterImage(Row row) {
        return row.text(modeSlot).equals("X");
    }

    private boolean isBeforeImage(Row row) {
        return awaitsAfterImage(row) || row.text(modeSlot).equals("R");
    }
}
