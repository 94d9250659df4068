package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Descriptions;
import dev.loadstone.abap.runtime.value.Instance;
import dev.loadstone.abap.runtime.value.Instances;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * One worker's objects of the run-time type classes: one per type, so that references to them can be compared. The
 * public methods are the bodies of those classes' methods, and each cell holds a parameter.
 */
public final class TypeDescriptors {

    private static final int MOST_TYPES = 10_000;
    private static final int MOST_COLUMNS = 200_000;
    private static final int LONGEST_NAME = 30;
    private static final Pattern STRICT_NAME = Pattern.compile("(?:/\\w+/\\w|[A-Z_])\\w*+");
    private static final Map<String, TableType.Kind> TABLE_KINDS =
            Map.of("S", TableType.Kind.STANDARD, "O", TableType.Kind.SORTED, "H", TableType.Kind.HASHED);

    private final DescriptorClasses classes;
    private final Map<List<Object>, Cell> known = new HashMap<>();
    private int columnsDescribed;

    TypeDescriptors(DescriptorClasses classes) {
        this.classes = classes;
    }

    /** For CREATE DATA ... TYPE HANDLE. */
    public static Type typeOf(Cell descriptor) {
        return ((Cell) attribute((Instance) Instances.bound(descriptor), "SAMPLE")
                        .get())
                .type();
    }

    private static Type described(Cell parameter) {
        return typeOf((Cell) parameter.get());
    }

    private static Cell attribute(Instance object, String name) {
        return Objects.requireNonNull(object.attributes().get(name));
    }

    public Cell ofData(Run run, Cell data) {
        return of(run, data.type());
    }

    public String appliesTo(Cell descriptor, Cell data) {
        return described(descriptor).isCompatibleWith(data.type()) ? "X" : "";
    }

    public Cell sized(Run run, Cell kind, Cell length, Cell decimals) {
        Scalar.Kind letter = Scalar.Kind.valueOf(kind.text());
        return of(
                run,
                TypeMaking.sized(
                        letter, (Integer) length.get(), (Integer) decimals.get(), StandardExceptions.INVALID_RANGE));
    }

    public Table components(Run run, Cell descriptor, TableType result) {
        Table table = Table.of(result);
        for (Structure.Component component : ((Structure) described(descriptor)).components()) {
            Row row = table.newLine();
            row.setText(result.line().slotOf("NAME"), component.spelling());
            row.setObject(result.line().slotOf("TYPE"), of(run, component.type()));
            table.addUnique(row);
        }
        return table;
    }

    /** By name or by number; {@link Cell#NONE} if there is none. */
    public Cell componentType(Run run, Cell descriptor, Cell which) {
        Cell component = Cell.create(described(descriptor)).component(which);
        return component.isBound() && !which.isInitial() ? of(run, component.type()) : Cell.NONE;
    }

    public Cell structureOf(Run run, Cell parts, Cell strict) {
        Table table = (Table) parts.get();
        List<Structure.Component> components = new ArrayList<>();
        Map<String, Structure.Group> groups = new HashMap<>();
        for (Row row : table.rows()) {
            TypeMaking.requireRoomFor(components.size());
            Cell part = table.cellOf(row);
            String name = part.required("NAME").text().stripTrailing().toUpperCase(Locale.ROOT);
            if (part.required("TYPE").isInitial()) {
                throw new AbapException(StandardExceptions.COMPONENT_TYPE, "The component " + name + " has no type");
            }
            Type type = described(part.required("TYPE"));
            if (part.required("AS_INCLUDE").isInitial()) {
                components.add(new Structure.Component(validName(name, !strict.isInitial()), type));
            } else if (type instanceof Structure included) {
                if (!name.isEmpty()) {
                    groups.put(name, new Structure.Group(components.size(), included));
                }
                String suffix = part.required("SUFFIX").text().toUpperCase(Locale.ROOT);
                included.components().forEach(inner -> components.add(inner.withSuffix(suffix)));
            } else {
                throw new AbapException(StandardExceptions.COMPONENT_TYPE, "Only a structure can be included");
            }
        }
        return of(run, TypeMaking.structureOf(components, groups));
    }

    private static String validName(String name, boolean strict) {
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || (strict && !STRICT_NAME.matcher(name).matches())) {
            throw new AbapException(
                    StandardExceptions.COMPONENT_NAME, InvalidValue.quote(name) + " is no name for a component");
        }
        return name;
    }

    public Cell lineType(Run run, Cell descriptor) {
        return of(run, ((TableType) described(descriptor)).row());
    }

    public Cell tableOf(Run run, Cell line, Cell kind, Cell unique, Cell key, Cell keyKind) {
        TableType.Kind tableKind = TABLE_KINDS.get(kind.text());
        if (tableKind == null) {
            throw AbapException.fatal("The table kind " + InvalidValue.quote(kind.text()) + " is not supported");
        } else if (line.isInitial()) {
            throw new AbapException(StandardExceptions.TABLE_CREATION, "The table has no line type");
        } else if (tableKind == TableType.Kind.HASHED && unique.isInitial()) {
            throw new AbapException(StandardExceptions.TABLE_CREATION, "The key of a hashed table must be unique");
        }
        List<String> names =
                keyKind.text().equals("L") ? List.of(TableType.TABLE_LINE) : DynamicColumns.texts((Table) key.get());
        boolean defaultKey = names.isEmpty() && keyKind.text().equals("D");
        return of(
                run,
                TypeMaking.tableOf(
                        described(line),
                        tableKind,
                        !unique.isInitial(),
                        defaultKey ? null : names,
                        StandardExceptions.TABLE_CREATION));
    }

    public Cell referencedType(Run run, Cell descriptor) {
        return of(run, ((Reference) described(descriptor)).target());
    }

    public Cell referenceTo(Run run, Cell target) {
        return of(run, TypeMaking.referenceTo(described(target)));
    }

    private Cell of(Run run, Type type) {
        List<String> exits = exitsOf(type);
        List<Object> key = List.of(type, exits);
        Cell descriptor = known.get(key);
        if (descriptor == null) {
            // Descriptions live as long as the worker, outside any package's budget.
            columnsDescribed += exits.size();
            if (known.size() == MOST_TYPES || columnsDescribed > MOST_COLUMNS) {
                throw AbapException.fatal("A routine may describe at most " + MOST_TYPES + " different types, with "
                        + MOST_COLUMNS + " components in all");
            }
            descriptor = describe(run, type);
            known.put(key, descriptor);
        }
        return descriptor;
    }

    /** Equal types may differ in these. */
    private static List<String> exitsOf(Type type) {
        Type row = type instanceof TableType table ? table.row() : type;
        return TableType.wholeRow(row).leaves().stream()
                .map(leaf -> leaf.type() instanceof Scalar scalar ? scalar.conversionExit() : "")
                .toList();
    }

    private Cell describe(Run run, Type type) {
        Cell sample = Cell.create(type);
        return switch (type) {
            case Scalar scalar -> {
                Instance object = create(run, classes.element(), "E", sample);
                attribute(object, "OUTPUT_LENGTH").set(run, Descriptions.outputLength(sample));
                String exit = scalar.conversionExit();
                attribute(object, "EDIT_MASK").set(run, exit.isEmpty() ? "" : "==" + exit);
                yield object;
            }
            case Structure structure -> describeStructure(run, structure, sample);
            case TableType table -> describeTable(run, table, sample);
            case Reference ignored -> create(run, classes.reference(), "R", sample);
            case Generic ignored -> throw AbapException.fatal("The description of a generic type is not supported");
            case Internal ignored -> throw AbapException.fatal("The description of a class is not supported");
        };
    }

    private static Instance create(Run run, ObjectLayout layout, String kind, Cell sample) {
        Instance object = (Instance) Instances.create(layout);
        attribute(object, "KIND").set(run, kind);
        attribute(object, "SAMPLE").set(run, sample);
        measure(run, name -> attribute(object, name), sample);
        return object;
    }

    /** Sets what a descriptor and a row of COMPONENTS have in common. */
    private static void measure(Run run, Function<String, Cell> fields, Cell sample) {
        boolean ofObject = sample.type() instanceof Reference reference && reference.objectClass() != null;
        fields.apply("TYPE_KIND").set(run, ofObject ? "r" : Descriptions.typeLetter(sample));
        fields.apply("LENGTH").set(run, Descriptions.bytes(sample));
        fields.apply("DECIMALS").set(run, Descriptions.decimals(sample));
    }

    private Cell describeStructure(Run run, Structure type, Cell sample) {
        Instance object = create(run, classes.structure(), "S", sample);
        Table components = (Table) attribute(object, "COMPONENTS").get();
        for (int slot = 0; slot < type.size(); slot++) {
            Cell row = named(run, components, type.components().get(slot).spelling());
            measure(run, row::required, Cell.at((Row) sample.get(), slot, type.typeAt(slot)));
        }
        boolean nested = type.components().stream().anyMatch(component -> component.type() instanceof Structure);
        attribute(object, "STRUCT_KIND").set(run, nested ? "N" : "F");
        return object;
    }

    private Cell describeTable(Run run, TableType type, Cell sample) {
        Instance object = create(run, classes.table(), "T", sample);
        TABLE_KINDS.forEach((letter, kind) -> {
            if (kind == type.kind()) {
                attribute(object, "TABLE_KIND").set(run, letter);
            }
        });
        attribute(object, "HAS_UNIQUE_KEY").set(run, type.unique() ? "X" : "");
        Table key = (Table) attribute(object, "KEY").get();
        type.key().forEach(column -> named(run, key, nameOf(type.line(), column.path())));
        return object;
    }

    private static String nameOf(Structure whole, List<Integer> path) {
        Structure.Component first = whole.components().get(path.getFirst());
        return path.size() == 1
                ? first.spelling()
                : first.spelling() + "-" + nameOf((Structure) first.type(), path.subList(1, path.size()));
    }

    /** Appends a row that has the name. */
    private static Cell named(Run run, Table table, String name) {
        Row row = table.newLine();
        Cell cell = table.cellOf(row);
        cell.required("NAME").store(run, name);
        table.addUnique(row);
        return cell;
    }
}
