package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Casts;
import dev.loadstone.abap.runtime.value.MemoryImage;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks ASSIGN ... CASTING. */
record CastingChecker(CheckContext context) {
    private static final Set<Type> SIZED_BY_SOURCE = Set.of(Generic.C, Generic.N, Generic.P, Generic.X);

    List<Step> assign(DataStatement.AssignCasting assign) {
        List<Step> steps = new ArrayList<>();
        if (!SyntaxTrees.all(assign.source(), Expression.TableLine.class).isEmpty()) {
            throw CheckAborted.fault(assign.source().at(), "A table expression cannot be assigned with CASTING.");
        }
        Value source = context.values().read(assign.source());
        Expression component = assign.component();
        Value holder = null;
        if (component != null) {
            Value which = Operands.cell(context.values().read(component));
            source = context.hold(Calls.method(Operands.cell(source), "component", Generic.ANY, which), steps);
            holder = source;
        } else if (assign.source() instanceof Expression.Dereference && source instanceof Value.Content content) {
            holder = content.cell();
        }
        Step bind = bind(assign, source);
        steps.add(
                holder == null
                        ? bind
                        : Step.when(
                                Calls.method(holder, "isBound", Internal.BOOLEAN),
                                List.of(bind, context.setSubrc(0)),
                                List.of(context.setSubrc(4))));
        return steps;
    }

    private Step bind(DataStatement.AssignCasting assign, Value source) {
        Value chosen = new DynamicTypeChecker(context).castType(assign);
        if (chosen != null) {
            context.compilation().program().noteCast();
            Value view = Calls.function(Casts.class, "view", Generic.ANY, Operands.address(source), chosen);
            return Pointers.bind(
                    context.targets().fieldSymbol(assign.fieldSymbol(), Generic.ANY),
                    new Value.Aliased(view),
                    assign.at());
        }
        TypeSpec spec = assign.type();
        Type stated = spec == null ? null : context.types().typing(spec);
        Value.Var pointer = context.targets().fieldSymbol(assign.fieldSymbol(), Generic.ANY);
        Type wanted = stated != null ? stated : pointer.type();
        Expression decimals = assign.decimals();
        if (wanted == Generic.UNKNOWN || source.type() == Generic.UNKNOWN) {
            throw CheckAborted.silently();
        } else if (decimals == null
                && !(wanted instanceof Generic)
                && wanted.isCompatibleWith(source.type())
                && (wanted.equals(source.type()) || !MemoryImage.covers(wanted))) {
            return Pointers.bind(pointer, source, assign.at());
        }
        context.compilation().program().noteCast();
        Value base = Operands.address(source);
        Value view;
        if (decimals != null) {
            if (stated != null && stated != Generic.P) {
                throw CheckAborted.expected(decimals.at(), "TYPE p before DECIMALS", stated);
            }
            Value count = context.values().as(decimals, Scalar.INT);
            view = new Value.Aliased(Calls.function(Casts.class, "withDecimals", Generic.P, base, count));
        } else if (spec instanceof TypeSpec.Like like && wanted instanceof Generic) {
            Value type = Calls.method(context.values().read(like.data()), "type", new Internal(Type.class));
            view = new Value.Aliased(Calls.function(Casts.class, "view", Generic.ANY, base, type));
        } else {
            requirePossible(source.type(), wanted, assign.at());
            Value cell = Calls.function(Casts.class, "view", Generic.ANY, base, Calls.object(wanted));
            view = wanted instanceof Generic ? new Value.Aliased(cell) : new Value.Content(cell, wanted);
        }
        return Pointers.bind(pointer, view, assign.at());
    }

    private static void requirePossible(Type source, Type wanted, Position at) {
        if (wanted instanceof Generic && !SIZED_BY_SOURCE.contains(wanted)) {
            throw CheckAborted.expected(at, "a complete type, or c, n, p or x, for CASTING", wanted);
        } else if (source instanceof Generic) {
            return;
        }
        Type result = wanted instanceof Generic ? Scalar.bytes(1) : wanted;
        String obstacle = Casts.obstacle(source, result);
        if (obstacle != null) {
            throw MemoryImage.covers(source) && MemoryImage.covers(result)
                    ? CheckAborted.fault(at, obstacle + ".")
                    : CheckAborted.refused(at, obstacle + ".");
        }
    }
}
