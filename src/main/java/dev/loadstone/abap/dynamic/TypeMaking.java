package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes types from parts that are known only at run time, within the limits of declared ones. */
public final class TypeMaking {

    private static final int MOST_PACKED_BYTES = 16;
    private static final int MOST_DECIMALS = 14;
    private static final int MOST_COMPONENTS = 1000;
    private static final int MOST_PARTS = 5000;
    private static final int DEEPEST = 100;

    private TypeMaking() {}

    /** Type c, n, p or x. The length of p is in bytes. */
    static Scalar sized(Scalar.Kind kind, int length, int decimals, ClassType fault) {
        int longest = kind == Scalar.Kind.P
                ? MOST_PACKED_BYTES
                : kind == Scalar.Kind.C ? Scalar.MAX_LENGTH : FieldType.MAX_TEXT_LENGTH;
        if (length < 1 || length > longest) {
            throw new AbapException(fault, "Expected a length from 1 to " + longest + ", found " + length);
        } else if (decimals < 0 || decimals > MOST_DECIMALS) {
            throw new AbapException(fault, "Expected 0 to " + MOST_DECIMALS + " decimals, found " + decimals);
        }
        return kind == Scalar.Kind.P ? Scalar.packed(2 * length - 1, decimals) : new Scalar(kind, length, 0);
    }

    public static Type lineOf(Type table) {
        if (table instanceof TableType type) {
            return type.row();
        }
        throw new AbapException(StandardExceptions.CREATE_DATA, "LINE OF needs a table, found type " + table);
    }

    public static Type referenceTo(Type target) {
        return bounded(Reference.to(target));
    }

    public static Type rangeOf(Type value) {
        return bounded(TableType.rangeOf(value));
    }

    /** For CREATE DATA. Each cell of the key is a name, or a table of names. */
    public static Type table(Type row, TableType.Kind kind, boolean unique, boolean defaultKey, Cell... key) {
        List<String> names = Stream.of(key)
                .flatMap(part -> part.get() instanceof Table table
                        ? DynamicColumns.texts(table).stream()
                        : Stream.of(part.text()))
                .toList();
        if (key.length > 0 && names.isEmpty()) {
            throw new AbapException(StandardExceptions.CREATE_DATA, "The table of the key's components is empty");
        }
        return tableOf(row, kind, unique, defaultKey ? null : names, StandardExceptions.CREATE_DATA);
    }

    /** Null names stand for the default key. */
    static TableType tableOf(
            Type row, TableType.Kind kind, boolean unique, @Nullable List<String> names, ClassType fault) {
        if (kind == TableType.Kind.STANDARD && unique) {
            throw new AbapException(fault, "The key of a standard table cannot be UNIQUE");
        }
        List<Column> key = new ArrayList<>(names == null ? TableType.defaultKey(row) : List.of());
        for (String name : names == null ? List.<String>of() : names) {
            Column column = TableType.column(row, name);
            if (column == null || key.contains(column)) {
                throw new AbapException(fault, InvalidValue.quote(name) + " is no further component of " + row);
            }
            key.add(column);
        }
        return bounded(new TableType(kind, row, key, unique || kind == TableType.Kind.HASHED, List.of()));
    }

    static Structure structureOf(List<Structure.Component> components, Map<String, Structure.Group> groups) {
        requireRoomFor(components.size());
        if (components.isEmpty()) {
            throw tooLarge();
        }
        Set<String> names = new HashSet<>();
        for (Structure.Component component : components) {
            if (!names.add(component.name())) {
                throw new AbapException(
                        StandardExceptions.COMPONENT_NAME, "The structure already has a component " + component.name());
            }
        }
        return bounded(new Structure(components, groups));
    }

    /** A loop can double a type with each pass, and comparing or copying walks all of it. */
    private static <T extends Type> T bounded(T type) {
        List<Type> level = partsOf(type).toList();
        for (int depth = 0, parts = 0; !level.isEmpty(); depth++) {
            parts += level.size();
            if (depth == DEEPEST || parts > MOST_PARTS) {
                throw AbapException.fatal("A type that a routine makes may have at most " + MOST_PARTS
                        + " parts, nested at most " + DEEPEST + " deep");
            }
            level = level.stream()
                    .flatMap(TypeMaking::partsOf)
                    .limit(MOST_PARTS)
                    .toList();
        }
        return type;
    }

    private static Stream<Type> partsOf(Type type) {
        return switch (type) {
            case Structure structure -> structure.components().stream().map(Structure.Component::type);
            case TableType table -> Stream.of(table.row());
            case Reference reference -> Stream.of(reference.target());
            case Scalar ignored -> Stream.of();
            case Generic ignored -> Stream.of();
            case Internal ignored -> Stream.of();
        };
    }

    static void requireRoomFor(int components) {
        if (components > MOST_COMPONENTS) {
            throw tooLarge();
        }
    }

    private static AbapException tooLarge() {
        return new AbapException(
                StandardExceptions.STRUCTURE_ATTRIBUTES,
                "A structure needs from 1 to " + MOST_COMPONENTS + " components");
    }
}
