package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The clusters that one worker has exported, each of which holds copies by their names. */
public final class AbapMemory {
    private static final int LONGEST_ID = 60;

    private final Map<String, Map<String, Cell>> clusters = new HashMap<>();

    private AbapMemory() {}

    public static AbapMemory empty() {
        return new AbapMemory();
    }

    /** The parameters are a name, then its value, and so on. */
    public void export(String id, Cell... namesAndValues) {
        if (id.length() > LONGEST_ID) {
            throw AbapException.fatal("A memory ID has at most " + LONGEST_ID + " characters");
        }
        Map<String, Cell> cluster = new HashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            Cell value = namesAndValues[index + 1];
            if (holdsReferences(value.type())) {
                throw AbapException.fatal("EXPORT cannot store references, as in type " + value.type());
            }
            cluster.put(namesAndValues[index].text(), value.copy());
        }
        clusters.put(id, cluster);
    }

    public static boolean holdsReferences(Type type) {
        return switch (type.category()) {
            case REFERENCE -> true;
            case TABLE -> holdsReferences(((TableType) type).row());
            case STRUCTURE -> ((Structure) type).leaves().stream().anyMatch(leaf -> holdsReferences(leaf.type()));
            case SCALAR, GENERIC, INTERNAL -> false;
        };
    }

    public boolean has(String id) {
        return clusters.containsKey(id);
    }

    /** A target whose name the cluster lacks stays as it is. */
    public void importInto(Run run, String id, String name, Cell target) {
        Cell stored = clusters.getOrDefault(id, Map.of()).get(name);
        if (stored == null) {
            return;
        }
        if (!fits(stored.type(), target.type(), true)) {
            throw new AbapException(
                    StandardExceptions.IMPORT_MISMATCH,
                    name + " was exported with type " + stored.type() + ", and cannot be imported into type "
                            + target.type());
        }
        target.set(run, converted(stored.get(), stored.type(), target.type()));
    }

    /** Only a text, or the last text of a structure, may differ in length, and only the target be the wider one. */
    private static boolean fits(Type stored, Type target, boolean outermost) {
        if (stored instanceof TableType from && target instanceof TableType to) {
            return fits(from.row(), to.row(), outermost);
        } else if (stored instanceof Structure from && target instanceof Structure to) {
            return (from.size() == to.size() || (outermost && from.size() < to.size()))
                    && IntStream.range(0, from.size())
                            .allMatch(slot -> fits(
                                    from.typeAt(slot),
                                    to.typeAt(slot),
                                    outermost && slot == to.size() - 1 && from.typeAt(slot) instanceof Scalar));
        }
        return stored.equals(target) || (outermost && isText(stored) && isText(target));
    }

    private static boolean isText(Type type) {
        return type instanceof Scalar scalar && scalar.is(Scalar.Kind.C) && !scalar.isEnumerated();
    }

    private static Object converted(Object value, Type stored, Type target) {
        if (stored.isCompatibleWith(target)) {
            return value;
        } else if (stored instanceof Structure from && target instanceof Structure to) {
            Row row = Data.newRow(to);
            for (int slot = 0; slot < from.size(); slot++) {
                row.set(slot, converted(((Row) value).get(slot), from.typeAt(slot), to.typeAt(slot)));
            }
            return row;
        } else if (value instanceof Table rows && target instanceof TableType to) {
            Table table = Table.of(TableType.standard(to.row()));
            for (Row row : rows.rows()) {
                table.add(table.lineOf(
                        Cell.of(converted(rows.cellOf(row).get(), rows.type().row(), to.row()), to.row())));
            }
            return table;
        }
        return Conversions.convert(value, stored, target);
    }

    public void free(String id) {
        clusters.remove(id);
    }

    public void freeAll() {
        clusters.clear();
    }

    Stream<Cell> values() {
        return clusters.values().stream().flatMap(cluster -> cluster.values().stream());
    }
}
