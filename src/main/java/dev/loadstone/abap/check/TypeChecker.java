package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the types that declarations state. */
record TypeChecker(CheckContext context) {
    private static final int MOST_PACKED_BYTES = 16;
    private static final int MOST_DECIMALS = 14;
    private static final int MOST_LEAVES = 5000;

    /** For a data object, where c, n, p and x have their standard lengths. An unknown type is reported. */
    Type complete(TypeSpec spec) {
        return context.attempt(() -> completeOrReject(spec), Generic.UNKNOWN);
    }

    Type completeOrReject(TypeSpec spec) {
        Type type = resolve(spec, false);
        if ((type instanceof Generic && type != Generic.UNKNOWN)
                || (type instanceof TableType table && table.isGeneric() && table.row() != Generic.UNKNOWN)) {
            throw CheckAborted.expected(
                    spec.at(), "a complete type, as only field symbols and parameters may be generic", type);
        }
        return type;
    }

    /** For a field symbol or parameter, where c, n, p and x without a length are generic. */
    Type typing(TypeSpec spec) {
        return context.attempt(() -> resolve(spec, true), Generic.UNKNOWN);
    }

    private Type resolve(TypeSpec spec, boolean typing) {
        return switch (spec) {
            case TypeSpec.Named named -> named(named, typing);
            case TypeSpec.Like like -> like(like.data(), false);
            case TypeSpec.LineOf line -> {
                Type table = line.table() instanceof TypeSpec.Like like
                        ? like(like.data(), true)
                        : resolve(line.table(), typing);
                if (table instanceof TableType type) {
                    yield type.row();
                }
                throw CheckAborted.expected(spec.at(), "a table after LINE OF", table);
            }
            case TypeSpec.RangeOf range -> TableType.rangeOf(complete(range.value()));
            case TypeSpec.ReferenceTo reference -> reference(reference.target());
            case TypeSpec.Table table -> table(table);
            case TypeSpec.Structure structure -> structure(structure);
            case TypeSpec.Enumerated enumerated -> new EnumerationChecker(context).type(enumerated);
        };
    }

    Type reference(TypeSpec target) {
        if (target instanceof TypeSpec.Named named
                && named.owner() == null
                && named.components().isEmpty()) {
            ClassType objectClass = context.scope().type(named.name().text()) == null
                    ? context.compilation().classes().findType(named.name())
                    : null;
            if (objectClass != null) {
                return Reference.to(objectClass);
            }
        }
        return Reference.to(resolve(target, false));
    }

    /** LIKE names a data object or, in old code, a field of the dictionary. */
    private Type like(Expression data, boolean body) {
        if (data instanceof Expression.Variable variable && context.names().find(variable.name()) == null) {
            Type type = find(variable.name(), data.at());
            if (type != null) {
                return type;
            }
        }
        if (data instanceof Expression.Component component) {
            Type base = like(component.base(), false);
            return ColumnResolver.componentOf(base instanceof TableType table ? table.row() : base, component.name());
        }
        Type ofObject = new ObjectChecker(context).typeNamedBy(data);
        if (ofObject != null) {
            return ofObject;
        }
        Symbol symbol = context.names().forItsType(data);
        return (body ? symbol.value() : symbol.workArea()).type();
    }

    private @Nullable Type find(String name, Position at) {
        Type type = context.scope().type(name);
        if (type == null) {
            type = context.compilation().dictionary().find(name, at);
        }
        Scope library = type == null ? context.compilation().libraries().open(name) : null;
        return library == null ? type : library.type(name);
    }

    private Type named(TypeSpec.Named spec, boolean typing) {
        String name = spec.name().text();
        if (spec.owner() == null && name.matches("[CNPX]") && spec.components().isEmpty()) {
            return typing && spec.length() == null && spec.decimals() == null ? Generic.valueOf(name) : sized(spec);
        }
        Identifier owner = spec.owner();
        Scope scope = context.scope();
        Type type = owner == null ? find(name, spec.at()) : ofClass(owner, spec);
        if (type == null && name.equals("TABLE")) {
            return TableType.standard(Generic.ANY);
        }
        Symbol data = scope.data(name);
        if (type == null && data != null && (!spec.components().isEmpty() || context.isInClass())) {
            type = data.workArea().type();
        }
        if (type == null) {
            List<String> known = new ArrayList<>(scope.typeNames());
            known.addAll(context.compilation().dictionary().namesLike(name));
            throw name.equals("UTCLONG")
                    ? CheckAborted.unsupported(spec.at(), "The type UTCLONG")
                    : CheckAborted.unknown(spec.name().at(), "type", name, known);
        }
        for (Identifier component : spec.components()) {
            type = ColumnResolver.componentOf(type, component);
        }
        Expression length = spec.length();
        if ((length != null
                        && !(type instanceof Scalar scalar && scalar.length() == number(length, 1, Scalar.MAX_LENGTH)))
                || spec.decimals() != null) {
            throw CheckAborted.expected(spec.at(), "type c, n, p or x with LENGTH or DECIMALS", type);
        }
        return type;
    }

    /** TYPE may also name a class's attribute. */
    private Type ofClass(Identifier owner, TypeSpec.Named spec) {
        ClassRegistry classes = context.compilation().classes();
        return classes.member(
                classes.require(owner),
                spec.name(),
                "type",
                member -> member.type() != null || member.data() == null
                        ? member.type()
                        : member.data().value().type(),
                context.owner());
    }

    private Scalar sized(TypeSpec.Named spec) {
        String name = spec.name().text();
        Expression given = spec.length();
        Expression decimals = spec.decimals();
        if (name.equals("P")) {
            int bytes = given == null ? 8 : number(given, 1, MOST_PACKED_BYTES);
            return Scalar.packed(2 * bytes - 1, decimals == null ? 0 : number(decimals, 0, MOST_DECIMALS));
        }
        if (decimals != null) {
            throw CheckAborted.fault(decimals.at(), "Only type p has DECIMALS.");
        }
        // Values of n and x are held in their full length, even while they are initial.
        int longest = name.equals("C") ? Scalar.MAX_LENGTH : FieldType.MAX_TEXT_LENGTH;
        return new Scalar(Scalar.Kind.valueOf(name), given == null ? 1 : number(given, 1, longest), 0);
    }

    private int number(Expression expression, int least, int most) {
        Value value = context.values().as(expression, Scalar.INT);
        if (value instanceof Value.Constant constant
                && constant.value() instanceof Integer number
                && number >= least
                && number <= most) {
            return number;
        }
        throw CheckAborted.fault(expression.at(), "Expected a constant number from " + least + " to " + most + ".");
    }

    private TableType table(TypeSpec.Table spec) {
        TableType.Kind kind = kindOf(spec.kind());
        TypeSpec rowSpec = spec.row();
        Type row = rowSpec == null ? Generic.ANY : complete(rowSpec);
        if (row instanceof Generic) {
            return TableType.standard(row).withKind(kind);
        }
        if (kind == TableType.Kind.ANY || kind == TableType.Kind.INDEX) {
            return TableType.ANY.withKind(kind);
        }
        TypeSpec.Key key = spec.primaryKey();
        boolean unique = key != null && key.unique();
        if (kind == TableType.Kind.STANDARD && unique) {
            throw CheckAborted.fault(spec.at(), "The key of a standard table cannot be UNIQUE.");
        }
        List<Column> columns =
                key == null || key.standard() ? TableType.defaultKey(row) : ColumnResolver.allNamed(row, key.columns());
        List<TableType.SecondaryKey> secondary = spec.secondary().stream()
                .map(other -> new TableType.SecondaryKey(
                        other.name().text(),
                        kindOf(other.kind()),
                        ColumnResolver.allNamed(row, other.columns()).stream()
                                .flatMap(column -> column.leaves().stream())
                                .toList(),
                        other.unique()))
                .toList();
        return new TableType(kind, row, columns, unique || kind == TableType.Kind.HASHED, secondary);
    }

    private static TableType.Kind kindOf(TypeSpec.TableKind written) {
        return switch (written) {
            case STANDARD -> TableType.Kind.STANDARD;
            case SORTED -> TableType.Kind.SORTED;
            case HASHED -> TableType.Kind.HASHED;
            case INDEX -> TableType.Kind.INDEX;
            case ANY -> TableType.Kind.ANY;
        };
    }

    private Type structure(TypeSpec.Structure spec) {
        List<Structure.Component> components = new ArrayList<>();
        Set<String> names = new HashSet<>();
        Map<String, Structure.Group> groups = new HashMap<>();
        for (TypeSpec.Member member : spec.members()) {
            List<Structure.Component> added = switch (member) {
                case TypeSpec.Component component ->
                    List.of(new Structure.Component(component.name().text(), complete(component.type())));
                case TypeSpec.Include include -> included(include, components.size(), groups);
            };
            for (Structure.Component component : added) {
                if (!names.add(component.name())) {
                    Position at = member instanceof TypeSpec.Component named
                            ? named.name().at()
                            : spec.at();
                    throw CheckAborted.fault(at, "The structure already has a component " + component.name() + ".");
                }
                components.add(component);
            }
        }
        Structure structure = new Structure(components, groups);
        if (components.isEmpty() || structure.leaves().size() > MOST_LEAVES || components.size() > MOST_LEAVES / 5) {
            throw CheckAborted.fault(
                    spec.at(),
                    "A structure needs from 1 to " + MOST_LEAVES / 5 + " components, and at most " + MOST_LEAVES
                            + " with nested ones.");
        }
        return structure;
    }

    /** The components that an INCLUDE adds from a slot on. Its groups are added to those given. */
    private List<Structure.Component> included(
            TypeSpec.Include include, int firstSlot, Map<String, Structure.Group> groups) {
        Type included = complete(include.type());
        if (!(included instanceof Structure structure)) {
            throw CheckAborted.expected(include.type().at(), "a structure to include", included);
        }
        structure
                .groups()
                .forEach((name, group) -> groups.put(
                        name + include.suffix(), new Structure.Group(firstSlot + group.firstSlot(), group.included())));
        Optional.ofNullable(include.group())
                .ifPresent(name -> groups.put(name.text(), new Structure.Group(firstSlot, structure)));
        return structure.components().stream()
                .map(component -> component.withSuffix(include.suffix()))
                .toList();
    }
}
