package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks constructor expressions. Each has a scope of its own, for LET, FOR and INIT. */
record ConstructorChecker(CheckContext context) {
    Value check(Constructor constructor, @Nullable Type wanted) {
        TypeSpec.Named named = constructor.type();
        boolean givesReference = constructor instanceof Constructor.New || constructor instanceof Constructor.Cast;
        Type type = named == null
                ? (wanted instanceof Generic && wanted != Generic.UNKNOWN ? null : wanted)
                : givesReference
                        ? context.types().reference(named)
                        : context.types().completeOrReject(named);
        if (type == Generic.UNKNOWN || (type instanceof TableType table && table.row() == Generic.UNKNOWN)) {
            return context.inNewScope(() -> ofUnknownType(constructor));
        }
        List<Step> steps = new ArrayList<>();
        Value result = context.inNewScope(() ->
                construct(constructor, type instanceof TableType table && table.isGeneric() ? null : type, steps));
        return steps.isEmpty() ? result : new Value.Computed(steps, result);
    }

    /** The assignment of a VALUE # or CORRESPONDING # whose type only the run tells. Null for any other. */
    @Nullable
    Step forGeneric(Value target, Expression source) {
        boolean generic = target.type() instanceof TableType table
                ? table.isGeneric() && table.row() != Generic.UNKNOWN
                : target.type() instanceof Generic && target.type() != Generic.UNKNOWN;
        if (!generic || !(source instanceof Constructor constructor) || constructor.type() != null) {
            return null;
        }
        if (constructor instanceof Constructor.Corresponding corresponding) {
            if (!(target.type() instanceof TableType)
                    || corresponding.base() != null
                    || corresponding.discardingDuplicates()
                    || corresponding.exceptAll()
                    || !corresponding.mapping().isEmpty()
                    || !corresponding.except().isEmpty()) {
                throw CheckAborted.unsupported(source.at(), "This CORRESPONDING # for a target of generic type");
            }
            return CorrespondingChecker.dynamic(
                    context.names().table(corresponding.source()), target, corresponding.deep(), false);
        }
        return emptied(target, constructor);
    }

    private static @Nullable Step emptied(Value target, Constructor constructor) {
        if (!(constructor instanceof Constructor.Value value) || value.base() != null) {
            return null;
        }
        if (!value.items().isEmpty()) {
            throw CheckAborted.unsupported(value.at(), "VALUE # with content for a target of generic type");
        }
        return Operands.clear(target);
    }

    /** Its operands can still have problems of their own. */
    private Value ofUnknownType(Constructor constructor) {
        if (constructor instanceof Constructor.Value value) {
            new ValueConstructorChecker(context).checkOperands(value);
        } else if (constructor instanceof Constructor.New created) {
            created.arguments().forEach(argument -> context.values().read(argument.value(), Generic.UNKNOWN));
        } else {
            construct(constructor, Generic.UNKNOWN, new ArrayList<>());
        }
        return Operands.unknown();
    }

    private Value construct(Constructor constructor, @Nullable Type type, List<Step> steps) {
        IterationChecker iterations = new IterationChecker(context);
        return switch (constructor) {
            case Constructor.Value value -> {
                iterations.lets(value.lets(), steps);
                Type known = type == null && value.base() != null
                        ? TargetChecker.declarable(
                                context.values().read(value.base()).type(), value.at())
                        : required(type, value);
                yield known == Generic.UNKNOWN
                        ? ofUnknownType(value)
                        : new ValueConstructorChecker(context).check(value, known, steps);
            }
            case Constructor.ValueOf value -> {
                iterations.lets(value.lets(), steps);
                yield lineOrFallback(value, type, steps);
            }
            case Constructor.Convert convert -> {
                iterations.lets(convert.lets(), steps);
                Type calculation = ArithmeticChecker.isCalculation(convert.value()) ? Scalar.DECFLOAT34 : null;
                Value value = context.values().read(convert.value(), convert.lossless() ? calculation : type);
                Value enumerated = EnumerationChecker.convert(value, type, convert.at());
                if (enumerated != null) {
                    yield enumerated;
                }
                if (type instanceof Scalar wanted
                        && wanted.equals(value.type())
                        && !convert.lossless()
                        && !wanted.conversionExit().equals(((Scalar) value.type()).conversionExit())) {
                    yield new Value.Convert(value, wanted);
                }
                yield convert.lossless() && type instanceof Scalar
                        ? Calls.function(Conversions.class, "lossless", type, Operands.cell(value), Calls.object(type))
                        : Operands.convert(value, type == null ? value.type() : type, convert.at());
            }
            case Constructor.Reference reference -> {
                Value target = context.values().read(reference.value());
                yield new Value.CellOf(target, Reference.to(target.type()));
            }
            case Constructor.New created -> created(created, required(type, created), steps);
            case Constructor.Cast cast -> {
                iterations.lets(cast.lets(), steps);
                yield Operands.convert(context.values().read(cast.value()), required(type, cast), cast.at());
            }
            case Constructor.Corresponding corresponding ->
                new CorrespondingChecker(context).construct(corresponding, required(type, corresponding), steps);
            case Constructor.Lookup lookup -> new CorrespondingChecker(context).lookUp(lookup, type, steps);
            case Constructor.Cond cond -> {
                iterations.lets(cond.lets(), steps);
                List<Value> conditions = cond.branches().stream()
                        .map(branch -> context.condition(branch.condition()))
                        .toList();
                yield choice(
                        conditions,
                        cond.branches().stream()
                                .map(Constructor.CondBranch::outcome)
                                .toList(),
                        cond.otherwise(),
                        type,
                        cond);
            }
            case Constructor.Switch choice -> {
                iterations.lets(choice.lets(), steps);
                Value value = context.hold(context.values().read(choice.value()), steps);
                List<Value> conditions = choice.branches().stream()
                        .map(branch -> FlowChecker.equalsAny(context, value, branch.values()))
                        .toList();
                yield choice(
                        conditions,
                        choice.branches().stream()
                                .map(Constructor.SwitchBranch::outcome)
                                .toList(),
                        choice.otherwise(),
                        type,
                        choice);
            }
            case Constructor.Reduce reduce -> {
                iterations.lets(reduce.lets(), steps);
                yield reduce(reduce, type, steps);
            }
            case Constructor.Filter filter -> filter(filter, type, steps);
        };
    }

    private static Type required(@Nullable Type type, Constructor constructor) {
        if (type == null) {
            throw CheckAborted.fault(constructor.at(), "Nothing here tells which type # stands for; name the type.");
        }
        return type;
    }

    private Value lineOrFallback(Constructor.ValueOf value, @Nullable Type type, List<Step> steps) {
        Value found = context.values().read(value.value(), type);
        Type resultType = type == null ? TargetChecker.declarable(found.type(), value.at()) : type;
        Expression fallback = value.fallback();
        if (!value.optional() && fallback == null) {
            return Operands.convert(found, resultType, value.at());
        }
        Value result = context.fresh(resultType, steps);
        List<Step> otherwise = fallback == null
                ? List.of()
                : List.of(new Step.Assign(result, context.values().as(fallback, resultType)));
        Variable exception =
                context.temporary(new Internal(AbapException.class)).variable();
        steps.add(new Step.Try(
                List.of(Operands.assign(result, found, value.at())),
                List.of(new Step.Handler(List.of(StandardExceptions.LINE_NOT_FOUND), exception, otherwise)),
                List.of()));
        return result;
    }

    private Value created(Constructor.New created, Type wanted, List<Step> steps) {
        if (!(wanted instanceof Reference(Type type, ClassType objectClass))) {
            throw CheckAborted.expected(created.at(), "a reference for NEW", wanted);
        } else if (objectClass != null) {
            return new ObjectChecker(context).created(objectClass, created.arguments(), created.at());
        } else if (type instanceof Generic) {
            throw CheckAborted.expected(created.at(), "a complete type for NEW", type);
        }
        Value reference =
                context.hold(Calls.function(Cell.class, "create", Reference.to(type), Calls.object(type)), steps);
        for (Argument argument : created.arguments()) {
            Identifier name = argument.name();
            Value whole = new Value.Content(reference, type);
            Value target = name == null ? whole : Operands.component(whole, name);
            steps.add(new Step.Assign(target, context.values().as(argument.value(), target.type())));
        }
        return reference;
    }

    private Value choice(
            List<Value> conditions,
            List<Constructor.Outcome> outcomes,
            Constructor.@Nullable Outcome otherwise,
            @Nullable Type given,
            Constructor whole) {
        Type type = given;
        List<Value> results = new ArrayList<>();
        for (Constructor.Outcome outcome : outcomes) {
            results.add(outcome(outcome, type, whole));
            type = results.get(0).type();
        }
        Value result = otherwise == null ? Operands.initial(required(type, whole)) : outcome(otherwise, type, whole);
        for (int index = results.size() - 1; index >= 0; index--) {
            result = new Value.Choice(conditions.get(index), results.get(index), result);
        }
        return result;
    }

    private Value outcome(Constructor.Outcome outcome, @Nullable Type type, Constructor whole) {
        return switch (outcome) {
            case Constructor.Throw thrown -> {
                Step raise =
                        new ExceptionChecker(context).raise(thrown.exception(), thrown.message(), thrown.arguments());
                yield new Value.Computed(List.of(raise), Operands.initial(required(type, whole)));
            }
            case Constructor.Yield given -> {
                List<Step> steps = new ArrayList<>();
                new IterationChecker(context).lets(given.lets(), steps);
                Value value = context.values().read(given.value(), type);
                Value result = Operands.convert(
                        value,
                        type == null ? TargetChecker.declarable(value.type(), whole.at()) : type,
                        given.value().at());
                yield steps.isEmpty() ? result : new Value.Computed(steps, result);
            }
        };
    }

    private Value reduce(Constructor.Reduce reduce, @Nullable Type type, List<Step> steps) {
        IterationChecker iterations = new IterationChecker(context);
        List<Value> accumulators = new ArrayList<>();
        for (Constructor.Accumulator accumulator : reduce.init()) {
            TypeSpec spec = accumulator.type();
            Expression start = accumulator.value();
            Value value = spec != null
                    ? Operands.initial(context.types().completeOrReject(spec))
                    : context.values()
                            .read(
                                    Objects.requireNonNull(start),
                                    start instanceof Constructor && accumulators.isEmpty() ? type : null);
            accumulators.add(iterations.define(accumulator.name(), value, steps));
        }
        steps.addAll(iterations.repeat(
                reduce.iterations(),
                () -> reduce.next().stream().map(this::next).toList()));
        Value result = accumulators.get(0);
        return Operands.convert(result, type == null ? result.type() : type, reduce.at());
    }

    /** After NEXT, a field symbol is assigned anew; what it points to stays as it is. */
    private Step next(DataStatement.Move move) {
        return move.target() instanceof Expression.Variable target
                        && target.name().startsWith("<")
                ? Pointers.bind(
                        context.targets().fieldSymbol(target, Generic.ANY),
                        context.values().read(move.value()),
                        move.at())
                : new DataChecker(context).move(move);
    }

    private Value filter(Constructor.Filter filter, @Nullable Type type, List<Step> steps) {
        Value source = context.repeatable(context.names().table(filter.table()), steps);
        Value result = NameChecker.asTable(
                context.fresh(type == null ? TargetChecker.declarable(source.type(), filter.at()) : type, steps),
                filter.at());
        LoopChecker loops = new LoopChecker(context);
        Expression other = filter.filterTable();
        RowRange range = new RowRange(other == null ? filter.key() : null, null, null, null, null);
        steps.addAll(loops.eachRow(source, range, (cursor, row) -> {
            List<Step> body = new ArrayList<>();
            Value matches;
            if (other == null) {
                matches = new ConditionChecker(context, new ConditionChecker.Where(row, steps, null))
                        .check(filter.where());
            } else {
                Value found = context.fresh(Scalar.INT, body);
                body.addAll(loops.eachRow(
                        context.names().table(other),
                        RowRange.ALL,
                        (inner, otherRow) -> List.of(Step.when(
                                new ConditionChecker(context, new ConditionChecker.Where(row, steps, otherRow))
                                        .check(filter.where()),
                                new Step.Assign(found, Calls.integer(1)),
                                Step.Jump.EXIT))));
                matches = Operands.compare(Value.Relation.NE, found, 0);
            }
            Step add =
                    Calls.run(TableChanges.class, "construct", result, TableOperands.newLine(result, row, filter.at()));
            body.add(Step.when(filter.except() ? new Value.Not(matches) : matches, add));
            return body;
        }));
        return result;
    }
}
