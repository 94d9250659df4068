package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Enters declared names into the scope. */
record DeclarationChecker(CheckContext context) {
    void declare(Declaration declaration) {
        Scope scope = context.declarationScope();
        String name = declaration.name().text();
        if (scope.isGiven(name)) {
            return;
        }
        switch (declaration) {
            case Declaration.Type type -> {
                if (scope.declaresType(name)) {
                    throw CheckAborted.fault(type.name().at(), "The type " + name + " is already declared.");
                }
                boolean generic = type.type() instanceof TypeSpec.Table table
                        && (table.row() == null
                                || table.kind() == TypeSpec.TableKind.INDEX
                                || table.kind() == TypeSpec.TableKind.ANY);
                scope.putType(
                        name,
                        generic
                                ? context.types().typing(type.type())
                                : context.types().complete(type.type()));
            }
            case Declaration.FieldSymbol symbol ->
                variable(symbol.name(), context.types().typing(symbol.type()), Variable.Form.POINTER);
            case Declaration.Data data -> data(data);
            // BW's generated class has sections, and is read without its CLASS statement.
            case Declaration.Section ignored -> {}
            case Declaration.OfClass member ->
                throw CheckAborted.unsupported(member.at(), "INTERFACES or ALIASES outside a class of your own");
        }
    }

    /** Declares a variable or field symbol with the lifetime of DATA. */
    Value.Var variable(Identifier name, Type type, Variable.Form form) {
        Value.Var variable = new Value.Var(context.newVariable(name.text(), type, context.dataLifetime(), form));
        put(name, Symbol.of(variable));
        return variable;
    }

    private void put(Identifier name, Symbol symbol) {
        if (context.declarationScope().declaresData(name.text())) {
            throw CheckAborted.fault(name.at(), name + " is already declared.");
        }
        context.declarationScope().put(name.text(), symbol);
    }

    /** After a faulty statement: using the names that it would have declared is no further problem. */
    void declareUnknown(String name) {
        Scope scope = context.declarationScope();
        if (!scope.declaresData(name) && !scope.isGiven(name)) {
            Variable.Form form = name.startsWith("<") ? Variable.Form.POINTER : Variable.Form.VALUE;
            scope.put(name, Symbol.of(context.newVariable(name, Generic.UNKNOWN, context.dataLifetime(), form)));
        }
    }

    private void data(Declaration.Data data) {
        if (data.kind() == Declaration.Kind.TABLES
                && context.declarationScope().declaresData(data.name().text())) {
            return;
        }
        Type type = context.types().complete(data.type());
        Variable.Lifetime lifetime = switch (data.kind()) {
            case CLASS_DATA, STATICS, CONSTANTS -> Variable.Lifetime.WORKER;
            case DATA, TABLES -> context.dataLifetime();
        };
        if (data.kind() == Declaration.Kind.CONSTANTS) {
            put(
                    data.name(),
                    Symbol.of(context.attempt(() -> constant(type, data.type(), data.value()), Operands.unknown())));
            return;
        }
        Value.Var variable =
                new Value.Var(context.newVariable(data.name().text(), type, lifetime, Variable.Form.VALUE));
        Value.Var header = data.headerLine() && type instanceof TableType table
                ? new Value.Var(context.newVariable(data.name().text(), table.row(), lifetime, Variable.Form.VALUE))
                : null;
        put(data.name(), new Symbol(variable, header));
        boolean occurs = header != null
                && data.type() instanceof TypeSpec.Table table
                && table.row() instanceof TypeSpec.Structure;
        Value.Var started = occurs ? Objects.requireNonNull(header) : variable;
        TypeSpec spec = occurs ? Objects.requireNonNull(((TypeSpec.Table) data.type()).row()) : data.type();
        startValues(
                started,
                spec,
                data.value(),
                (place, value) -> started.variable().startWith(new Step.Assign(place, value)));
    }

    private Value constant(Type type, TypeSpec spec, @Nullable Expression value) {
        return new Value.Constant(type, startRow(holderOf(type), spec, value).get(0));
    }

    static Structure holderOf(Type type) {
        return new Structure(List.of(new Structure.Component("", type)));
    }

    /** A row of the holder, with the declaration's start values. */
    Row startRow(Structure holder, TypeSpec spec, @Nullable Expression value) {
        Type type = holder.typeAt(0);
        if (type instanceof Generic
                || (type instanceof Structure structure
                        && structure.leaves().stream().anyMatch(leaf -> leaf.type() instanceof Generic))) {
            throw CheckAborted.silently();
        }
        Row row = Data.newRow(holder);
        Value whole = new Value.Component(new Value.Aliased(new Value.Constant(holder, row)), 0);
        startValues(whole, spec, value, (place, start) -> {
            Value literal = start instanceof Value.Convert convert ? convert.value() : start;
            if (!(literal instanceof Value.Constant constant)) {
                throw CheckAborted.fault(spec.at(), "Expected a literal or constant after VALUE.");
            }
            Data.put(
                    row,
                    new Column(pathOf(place), place.type(), -1),
                    Conversions.convert(constant.value(), constant.type(), place.type()));
        });
        return row;
    }

    private static List<Integer> pathOf(Value place) {
        return place instanceof Value.Component component
                ? Stream.concat(pathOf(component.base()).stream(), Stream.of(component.slot()))
                        .toList()
                : List.of();
    }

    private void startValues(Value place, TypeSpec spec, @Nullable Expression value, BiConsumer<Value, Value> start) {
        if (value != null) {
            Value given = context.values().read(value);
            boolean ofSystem = given instanceof Value.Component field
                    && field.base().type().equals(SystemFields.TYPE);
            if (!(given instanceof Value.Constant) && !ofSystem) {
                throw given.type() == Generic.UNKNOWN
                        ? CheckAborted.silently()
                        : CheckAborted.fault(value.at(), "Expected a literal or constant after VALUE.");
            }
            Value converted = Operands.convert(given, place.type(), value.at());
            try {
                if (given instanceof Value.Constant constant) {
                    Conversions.convert(constant.value(), constant.type(), place.type());
                }
            } catch (AbapException unfit) {
                throw CheckAborted.fault(value.at(), unfit.getMessage() + ".");
            }
            start.accept(place, converted);
        } else if (spec instanceof TypeSpec.Structure structure && place.type() instanceof Structure) {
            for (TypeSpec.Member member : structure.members()) {
                if (member instanceof TypeSpec.Component component) {
                    startValues(
                            Operands.component(place, component.name()), component.type(), component.value(), start);
                }
            }
        }
    }
}
