package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.dynamic.NamedTypes;
import dev.loadstone.abap.dynamic.TypeDescriptors;
import dev.loadstone.abap.dynamic.TypeMaking;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.parse.RunTimeText;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks CREATE DATA and CASTING with a type that is known only at run time. */
record DynamicTypeChecker(CheckContext context) {

    private static final Type TYPE = new Internal(Type.class);

    Step create(DataStatement.CreateDescribed create) {
        Value type = describedBy(create.description());
        return Operands.assign(context.targets().place(create.reference()), created(type), create.at());
    }

    private Value describedBy(Expression description) {
        Identifier described = new Identifier(description.at(), "CL_ABAP_DATADESCR");
        Value descriptor = context.values()
                .as(description, Reference.to(context.compilation().classes().requireType(described)));
        return Calls.function(TypeDescriptors.class, "typeOf", TYPE, descriptor);
    }

    /** The {@link Type} after CASTING, or null if that is written out. */
    @Nullable
    Value castType(DataStatement.AssignCasting assign) {
        if (assign.description() != null) {
            return describedBy(assign.description());
        }
        return assign.type() instanceof TypeSpec.Named named && named.name().isDynamic() && assign.decimals() == null
                ? Calls.method(
                        namedTypes(false), "castType", TYPE, context.values().name(named.name()))
                : null;
    }

    private static Value created(Value type) {
        return Calls.function(Cell.class, "create", Reference.TO_DATA, type);
    }

    /** A reference to a new data object of the type that the text names; initial if there is none. */
    Value sample(Expression text) {
        Value name = context.values().string(text);
        Type known = written(name, false);
        return known != null
                ? created(Calls.object(known))
                : Calls.method(namedTypes(false), "sample", Reference.TO_DATA, name);
    }

    boolean isDynamic(TypeSpec spec) {
        return switch (spec) {
            case TypeSpec.Named named ->
                named.name().isDynamic()
                        || Stream.of(named.length(), named.decimals())
                                .anyMatch(size ->
                                        size != null && !(context.values().read(size) instanceof Value.Constant));
            case TypeSpec.LineOf line -> !(line.table() instanceof TypeSpec.Like) && isDynamic(line.table());
            case TypeSpec.ReferenceTo reference -> isDynamic(reference.target());
            case TypeSpec.Table table ->
                (table.row() != null && (isDynamic(table.row()) || isGeneric(table.row())))
                        || keyOf(table).stream().anyMatch(Identifier::isDynamic);
            case TypeSpec.RangeOf range -> isGeneric(range.value());
            case TypeSpec.Like ignored -> false;
            case TypeSpec.Structure ignored -> false;
            case TypeSpec.Enumerated ignored -> false;
        };
    }

    private boolean isGeneric(TypeSpec spec) {
        Type type = spec instanceof TypeSpec.Like ? context.types().typing(spec) : Generic.UNKNOWN;
        return (type instanceof Generic && type != Generic.UNKNOWN)
                || (type instanceof TableType table && table.isGeneric());
    }

    private static List<Identifier> keyOf(TypeSpec.Table table) {
        return table.primaryKey() == null ? List.of() : table.primaryKey().columns();
    }

    /** The {@link Type}. */
    Value typeOf(TypeSpec spec) {
        if (!isDynamic(spec) && !isGeneric(spec)) {
            return Calls.object(context.types().completeOrReject(spec));
        }
        return switch (spec) {
            case TypeSpec.Named named -> named(named, false);
            case TypeSpec.LineOf line -> made("lineOf", typeOf(line.table()));
            case TypeSpec.ReferenceTo reference ->
                reference.target() instanceof TypeSpec.Named named
                        ? named(named, true)
                        : made("referenceTo", typeOf(reference.target()));
            case TypeSpec.RangeOf range -> made("rangeOf", typeOf(range.value()));
            case TypeSpec.Like like ->
                Calls.method(Operands.cell(context.values().read(like.data())), "type", TYPE);
            case TypeSpec.Table table -> table(table);
            case TypeSpec.Enumerated ignored -> throw CheckAborted.unsupported(spec.at(), "A dynamic enumeration");
            case TypeSpec.Structure ignored -> throw CheckAborted.unsupported(spec.at(), "A dynamic structure");
        };
    }

    private static Value made(String method, Value... parts) {
        return Calls.function(TypeMaking.class, method, TYPE, parts);
    }

    private Value table(TypeSpec.Table table) {
        TypeSpec.Key key = table.primaryKey();
        TableType.Kind kind = TableType.Kind.valueOf(table.kind().name());
        if (table.row() == null
                || !table.secondary().isEmpty()
                || kind == TableType.Kind.ANY
                || kind == TableType.Kind.INDEX) {
            throw CheckAborted.fault(
                    table.at(), "Expected a standard, sorted or hashed table with a row type and no secondary key.");
        }
        Stream<Value> form = Stream.of(
                typeOf(table.row()),
                Calls.object(kind),
                Calls.flag(key != null && key.unique()),
                Calls.flag(key == null || key.standard()));
        Stream<Value> names = keyOf(table).stream().map(new DynamicColumnChecker(context)::cellOf);
        return made("table", Stream.concat(form, names).toArray(Value[]::new));
    }

    private Value named(TypeSpec.Named spec, boolean reference) {
        Value name = context.values().name(spec.name());
        Type known = spec.length() == null && spec.decimals() == null ? written(name, reference) : null;
        return known != null
                ? Calls.object(known)
                : Calls.method(
                        namedTypes(reference),
                        "type",
                        TYPE,
                        name,
                        context.values().integer(spec.length(), NamedTypes.ABSENT),
                        context.values().integer(spec.decimals(), NamedTypes.ABSENT));
    }

    /** The type, if a constant names one. */
    private @Nullable Type written(Value name, boolean reference) {
        String known = TextOperands.constant(name);
        TypeSpec.Named spec = known == null ? null : RunTimeText.type(known).tree();
        return spec == null ? null : TypeFinder.resolve(context, spec, reference);
    }

    private Value namedTypes(boolean reference) {
        TypeFinder finder = new TypeFinder(context.compilation(), context.part(), context.scope(), context.owner());
        return Calls.object(new NamedTypes(spec -> finder.find(spec, reference)));
    }
}
