package dev.loadstone.abap.debug;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.runtime.area.FrozenContent;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Enumerations;
import dev.loadstone.abap.runtime.value.Instance;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Words;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A variable or a part of one, as a debugger shows it. */
public final class DataObject {
    private static final int COMPONENTS_IN_TEXT = 12;

    private final String name;
    private final Cell cell;

    private DataObject(String name, Cell cell) {
        this.name = name;
        this.cell = cell;
    }

    /** It keeps its value when the routine goes on. */
    static DataObject copyOf(String name, Cell cell) {
        return new DataObject(name, cell.isBound() ? cell.copy() : cell);
    }

    /** The attributes of the instance's root. */
    public static List<DataObject> of(AreaContent instance) {
        return behind(((FrozenContent) instance).root());
    }

    public String name() {
        return name;
    }

    public String type() {
        return switch (cell.type()) {
            case TableType table -> Words.of(table.kind()) + " table";
            case Structure ignored -> ifBound("structure");
            case Scalar ignored -> ifBound(cell.type().toString());
            case Reference ignored -> ifBound(cell.type().toString());
            case Generic ignored -> ifBound(cell.type().toString());
            case Internal ignored -> ifBound(cell.type().toString());
        };
    }

    private String ifBound(String text) {
        return cell.isBound() ? text : "";
    }

    public boolean isTable() {
        return cell.type() instanceof TableType;
    }

    public boolean isNumber() {
        return cell.type() instanceof Scalar scalar && scalar.isNumeric();
    }

    public String text() {
        if (!cell.isBound()) {
            return "not assigned";
        }
        Object value = Enumerations.shown(cell).get();
        if (value instanceof Table table) {
            return "%,d %s".formatted(table.size(), table.size() == 1 ? "row" : "rows");
        }
        if (cell.type() instanceof Structure structure) {
            return parts().stream()
                            .limit(COMPONENTS_IN_TEXT)
                            .map(DataObject::text)
                            .collect(Collectors.joining(" | "))
                    + (structure.size() > COMPONENTS_IN_TEXT ? " | …" : "");
        }
        if (value instanceof Instance object) {
            return "object of " + object.objectClass();
        }
        if (value instanceof Cell target) {
            return target.isBound() ? "bound" : "initial";
        }
        if (value instanceof Long unscaled && cell.type() instanceof Scalar scalar) {
            return BigDecimal.valueOf(unscaled, scalar.decimals()).toPlainString();
        }
        return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    }

    /** A structure's components, an object's attributes, or what a data reference points to. */
    public List<DataObject> parts() {
        return switch (cell.type()) {
            case Structure structure -> components((Row) cell.get(), structure);
            case Reference ignored -> behind((Cell) cell.get());
            case Scalar ignored -> List.of();
            case TableType ignored -> List.of();
            case Generic ignored -> List.of();
            case Internal ignored -> List.of();
        };
    }

    private static List<DataObject> behind(Cell reference) {
        if (reference instanceof Instance object) {
            return object.attributes().entrySet().stream()
                    .map(attribute -> copyOf(attribute.getKey(), attribute.getValue()))
                    .toList();
        }
        return reference.isBound() ? List.of(copyOf("->*", reference)) : List.of();
    }

    /** Of a table: one initial value per column. */
    public List<DataObject> columns() {
        Table table = (Table) cell.get();
        return components(table.newLine(), table.type().line());
    }

    /** Of a table: the values of each row, made as they are asked for. */
    public List<List<DataObject>> rows() {
        Table table = (Table) cell.get();
        List<Row> rows = table.rowsToRead();
        return new AbstractList<>() {
            @Override
            public List<DataObject> get(int index) {
                return components(rows.get(index), table.type().line());
            }

            @Override
            public int size() {
                return rows.size();
            }
        };
    }

    private static List<DataObject> components(Row row, Structure type) {
        return IntStream.range(0, type.size())
                .mapToObj(slot ->
                        new DataObject(type.components().get(slot).name(), Cell.at(row, slot, type.typeAt(slot))))
                .toList();
    }
}
