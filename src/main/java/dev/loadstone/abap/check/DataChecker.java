package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Descriptions;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Checks the statements that set variables and field symbols. */
record DataChecker(CheckContext context) {
    List<Step> check(DataStatement statement) {
        TargetChecker targets = context.targets();
        return switch (statement) {
            case DataStatement.Move move -> List.of(move(move));
            case DataStatement.MoveCorresponding move -> new CorrespondingChecker(context).move(move);
            case DataStatement.Clear clear -> clear(targets.place(clear.target()), clear.filler());
            case DataStatement.Refresh refresh -> List.of(Operands.clear(targets.table(refresh.table())));
            case DataStatement.Free free ->
                List.of(Operands.clear(
                        targets.writable(context.names().symbol(free.target()).value(), free.at())));
            case DataStatement.Assign assign -> assign(assign);
            case DataStatement.AssignComponent assign -> assignComponent(assign);
            case DataStatement.AssignNamed assign -> new DynamicDataChecker(context).assign(assign);
            case DataStatement.CreateDescribed create -> List.of(new DynamicTypeChecker(context).create(create));
            case DataStatement.AssignCasting assign -> new CastingChecker(context).assign(assign);
            case DataStatement.OfMemory memory -> new MemoryChecker(context).check(memory);
            case DataStatement.GetBit get -> new BitChecker(context).get(get);
            case DataStatement.SetBit set -> new BitChecker(context).set(set);
            case DataStatement.FillBytes fill -> new ByteChecker(context).fill(fill);
            case DataStatement.Unassign unassign ->
                List.of(new Step.Bind(targets.fieldSymbol(unassign.fieldSymbol(), Generic.ANY), null));
            case DataStatement.CreateData create -> List.of(create(create));
            case DataStatement.DescribeField describe -> {
                Value field = Operands.cell(context.values().read(describe.field()));
                yield describe.targets().stream()
                        .map(target -> targets.move(
                                target.value(), description(target.name().text(), field)))
                        .toList();
            }
            case DataStatement.OfTime time -> new TimeChecker(context).check(time);
        };
    }

    Step move(DataStatement.Move move) {
        if (move.target() instanceof Expression.InlineData) {
            return context.targets().move(move.target(), context.values().read(move.value()));
        }
        Value target = context.attempt(() -> context.targets().place(move.target()), Operands.unknown());
        if (target.type() instanceof Generic
                && target.type() != Generic.UNKNOWN
                && ArithmeticChecker.isCalculation(move.value())) {
            return Operands.assign(target, new ArithmeticChecker(context).checkFor(move.value(), target), move.at());
        }
        Step atRunTime = new ConstructorChecker(context).forGeneric(target, move.value());
        if (atRunTime != null) {
            return atRunTime;
        }
        if (move.value() instanceof Constructor.Value value && move.target() instanceof Expression.Variable named) {
            Step inPlace = new ValueConstructorChecker(context).inPlace(target, named.name(), value);
            if (inPlace != null) {
                return inPlace;
            }
        }
        Value value = target.type() instanceof TableType && move.value() instanceof Expression.Variable
                ? context.names().symbol(move.value()).value()
                : context.values().read(move.value(), target.type());
        return Attributes.around(target) != null && MethodCallChecker.callsIn(value)
                ? assignAfterCall(target, value, move.value().at())
                : Operands.assign(target, value, move.value().at());
    }

    /** The method may point the target's reference at another object. */
    private Step assignAfterCall(Value target, Value value, Position at) {
        List<Step> steps = new ArrayList<>();
        Value result = context.hold(
                target.type() instanceof Scalar ? Operands.convert(value, target.type(), at) : value, steps);
        steps.add(Operands.assign(target, result, at));
        return new Step.At(0, steps);
    }

    private List<Step> clear(Value target, @Nullable Expression filler) {
        if (filler == null) {
            return List.of(Operands.clear(target));
        }
        Value filled = Calls.function(
                TextChanges.class,
                "filled",
                Scalar.STRING,
                TextOperands.padded(target, filler.at()),
                context.values().string(filler));
        return List.of(TextOperands.store(target, filled, filler.at()));
    }

    /** A plain ASSIGN leaves sy-subrc alone; one of a table expression or a reference sets it. */
    private List<Step> assign(DataStatement.Assign assign) {
        Deque<Identifier> components = new ArrayDeque<>();
        Expression whole = assign.source();
        while (whole instanceof Expression.Component component) {
            components.addFirst(component.name());
            whole = component.base();
        }
        if (whole instanceof Expression.TableLine line
                && SyntaxTrees.all(line, Expression.TableLine.class).size() == 1) {
            return assignLine(assign, line, components);
        }
        Value source = context.values().read(assign.source());
        Value.Var pointer = context.targets().fieldSymbol(assign.fieldSymbol(), source.type());
        Step bind = Pointers.bind(pointer, source, assign.source().at());
        if (assign.source() instanceof Expression.Dereference && source instanceof Value.Content content) {
            return List.of(Step.when(
                    Calls.method(content.cell(), "isBound", Internal.BOOLEAN),
                    List.of(bind, context.setSubrc(0)),
                    List.of(context.setSubrc(4))));
        }
        if (SyntaxTrees.all(assign.source(), Expression.TableLine.class).isEmpty()) {
            return List.of(bind);
        }
        Variable exception =
                context.temporary(new Internal(AbapException.class)).variable();
        Step.Handler miss =
                new Step.Handler(List.of(StandardExceptions.LINE_NOT_FOUND), exception, List.of(context.setSubrc(4)));
        return List.of(new Step.Try(List.of(bind, context.setSubrc(0)), List.of(miss), List.of()));
    }

    /** It sets sy-subrc and sy-tabix as READ TABLE does. */
    private List<Step> assignLine(
            DataStatement.Assign assign, Expression.TableLine line, Deque<Identifier> components) {
        List<Step> steps = new ArrayList<>();
        SearchChecker.Found found = new SearchChecker(context)
                .search(line.table(), context.names().table(line.table()), line.search(), steps);
        Value position = context.hold(found.position(), steps);
        Value source = TableOperands.rowAt(found.table(), position);
        for (Identifier component : components) {
            source = Operands.component(source, component);
        }
        steps.add(Step.when(
                Calls.function(Search.class, "report", Internal.BOOLEAN, found.table(), position),
                Pointers.bind(
                        context.targets().fieldSymbol(assign.fieldSymbol(), source.type()),
                        source,
                        assign.source().at())));
        return steps;
    }

    private List<Step> assignComponent(DataStatement.AssignComponent assign) {
        List<Step> steps = new ArrayList<>();
        Value structure = Operands.cell(context.values().read(assign.structure()));
        Value which = Operands.cell(context.values().read(assign.component()));
        Value found = context.hold(Calls.method(structure, "component", Generic.ANY, which), steps);
        Step bind = Pointers.bind(context.targets().fieldSymbol(assign.fieldSymbol(), Generic.ANY), found, assign.at());
        steps.add(Step.when(
                Calls.method(found, "isBound", Internal.BOOLEAN),
                List.of(bind, context.setSubrc(0)),
                List.of(context.setSubrc(4))));
        return steps;
    }

    private Step create(DataStatement.CreateData create) {
        Value reference = context.targets().place(create.reference());
        TypeSpec spec = create.type();
        Value type;
        DynamicTypeChecker dynamic = new DynamicTypeChecker(context);
        if (spec != null && dynamic.isDynamic(spec)) {
            type = dynamic.typeOf(spec);
        } else if (spec instanceof TypeSpec.Like like && context.types().typing(like) instanceof Generic) {
            type = Calls.method(context.values().read(like.data()), "type", new Internal(Type.class));
        } else if (spec instanceof TypeSpec.Like like
                && context.types().typing(like) instanceof TableType table
                && table.isGeneric()) {
            type = Calls.method(context.names().table(like.data()), "type", new Internal(TableType.class));
        } else if (spec instanceof TypeSpec.LineOf line
                && line.table() instanceof TypeSpec.Like like
                && TableOperands.typeOf(context.names().table(like.data())).isGeneric()) {
            Value table = Calls.method(context.names().table(like.data()), "type", new Internal(TableType.class));
            type = Calls.method(table, "row", new Internal(Type.class));
        } else if (spec != null) {
            type = Calls.object(context.types().completeOrReject(spec));
        } else if (reference.type() instanceof Reference typed
                && typed.objectClass() == null
                && !(typed.target() instanceof Generic)) {
            type = Calls.object(typed.target());
        } else {
            throw CheckAborted.expected(
                    create.at(), "a reference to a complete type, or TYPE or LIKE", reference.type());
        }
        return Operands.assign(reference, Calls.function(Cell.class, "create", Reference.TO_DATA, type), create.at());
    }

    private static Value description(String property, Value field) {
        String method = switch (property) {
            case "TYPE" -> "typeLetter";
            case "LENGTH" -> "characters";
            case "BYTE-LENGTH" -> "bytes";
            case "OUTPUT-LENGTH" -> "outputLength";
            default -> property.toLowerCase(Locale.ROOT);
        };
        return Calls.function(Descriptions.class, method, property.equals("TYPE") ? Scalar.FLAG : Scalar.INT, field);
    }
}
