package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.TimeStamps;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks the statements on the clock and on time stamps. */
record TimeChecker(CheckContext context) {
    private static final Scalar STAMP = Scalar.packed(15, 0);
    private static final Scalar DIGITS = Scalar.numc(14);

    List<Step> check(DataStatement.OfTime statement) {
        TargetChecker targets = context.targets();
        return switch (statement) {
            case DataStatement.GetTime time -> {
                Expression target = time.target();
                yield List.of(
                        target == null
                                ? Calls.run(TimeStamps.class, "refresh")
                                : targets.move(target, Calls.function(TimeStamps.class, "localTime", Scalar.TIME)));
            }
            case DataStatement.GetTimeStamp stamp -> {
                Value target = targets.place(stamp.target(), STAMP);
                int decimals = target.type() instanceof Scalar scalar ? scalar.decimals() : 0;
                yield List.of(Operands.assign(
                        target,
                        Calls.function(TimeStamps.class, "now", Scalar.EXACT, Calls.integer(decimals)),
                        stamp.at()));
            }
            case DataStatement.GetRunTime time ->
                List.of(targets.move(time.target(), Calls.method(Calls.RUN, "microseconds", Scalar.INT)));
            case DataStatement.Wait wait ->
                List.of(
                        new Step.Evaluate(Calls.method(
                                Calls.RUN,
                                "pause",
                                Internal.VOID,
                                context.values().as(wait.seconds(), Scalar.FLOAT))),
                        context.setSubrc(0));
            case DataStatement.InvertDate invert ->
                List.of(targets.move(
                        invert.target(),
                        Calls.function(
                                TextChanges.class,
                                "inverted",
                                Scalar.STRING,
                                context.values().string(invert.source()))));
            case DataStatement.ToTimeStamp stamp -> toTimeStamp(stamp);
            case DataStatement.FromTimeStamp stamp -> fromTimeStamp(stamp);
        };
    }

    private List<Step> toTimeStamp(DataStatement.ToTimeStamp stamp) {
        List<Step> steps = new ArrayList<>();
        Expression time = stamp.time();
        Value local = Calls.function(
                TextChanges.class,
                "concat",
                Scalar.STRING,
                context.values().as(stamp.date(), Scalar.DATE),
                time == null ? Operands.initial(Scalar.TIME) : context.values().as(time, Scalar.TIME));
        Value digits = context.hold(
                Calls.function(
                        TimeStamps.class,
                        "toUtc",
                        Scalar.STRING,
                        local,
                        context.values().string(stamp.zone())),
                steps);
        steps.add(Step.when(
                new Value.Not(Operands.isInitial(digits)),
                Operands.assign(context.targets().place(stamp.target(), STAMP), digits, stamp.at())));
        return steps;
    }

    private List<Step> fromTimeStamp(DataStatement.FromTimeStamp stamp) {
        TargetChecker targets = context.targets();
        List<Step> steps = new ArrayList<>();
        List<Step> converted = new ArrayList<>();
        Value digits = context.hold(
                Calls.function(
                        TimeStamps.class,
                        "toLocal",
                        Scalar.STRING,
                        context.values().as(stamp.stamp(), Scalar.EXACT),
                        context.values().string(stamp.zone())),
                steps);
        Optional.ofNullable(stamp.date())
                .ifPresent(date -> converted.add(targets.move(date, Operands.convert(digits, Scalar.DATE))));
        Optional.ofNullable(stamp.time())
                .ifPresent(time -> converted.add(targets.move(time, timeIn(Operands.convert(digits, DIGITS)))));
        steps.add(Step.when(new Value.Not(Operands.isInitial(digits)), converted, List.of()));
        return steps;
    }

    private static Value timeIn(Value digits) {
        return Operands.convert(
                new Value.Part(digits, Calls.integer(8), Calls.integer(6), Scalar.numc(6)), Scalar.TIME);
    }
}
