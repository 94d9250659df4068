package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.TimeStamps;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks the statements on the clock and on time stamps. */
record TimeChecker(CheckContext context) {
    private static final Scalar STAMP = Scalar.packed(15, 0);
    private static final Scalar DIGITS = Scalar.numc(14);

    List<Step> check(DataStatement statement) {
        TargetChecker targets = context.targets();
        if (statement instanceof DataStatement.GetTime time) {
            Expression target = time.target();
            return List.of(
                    target == null
                            ? Calls.run(TimeStamps.class, "refresh")
                            : targets.move(target, Calls.function(TimeStamps.class, "localTime", Scalar.TIME)));
        } else if (statement instanceof DataStatement.GetTimeStamp stamp) {
            Value target = targets.place(stamp.target(), STAMP);
            int decimals = target.type() instanceof Scalar scalar ? scalar.decimals() : 0;
            return List.of(Operands.assign(
                    target,
                    Calls.function(TimeStamps.class, "now", Scalar.EXACT, Calls.integer(decimals)),
                    stamp.at()));
        } else if (statement instanceof DataStatement.GetRunTime time) {
            return List.of(targets.move(time.target(), Calls.method(Calls.RUN, "microseconds", Scalar.INT)));
        } else if (statement instanceof DataStatement.InvertDate invert) {
            return List.of(targets.move(
                    invert.target(),
                    Calls.function(
                            TextChanges.class,
                            "inverted",
                            Scalar.STRING,
                            context.values().string(invert.source()))));
        }
        List<Step> steps = new ArrayList<>();
        List<Step> converted = new ArrayList<>();
        Value digits;
        if (statement instanceof DataStatement.ToTimeStamp stamp) {
            Expression time = stamp.time();
            Value local = Calls.function(
                    TextChanges.class,
                    "concat",
                    Scalar.STRING,
                    context.values().as(stamp.date(), Scalar.DATE),
                    time == null
                            ? Operands.initial(Scalar.TIME)
                            : context.values().as(time, Scalar.TIME));
            digits = context.hold(
                    Calls.function(
                            TimeStamps.class,
                            "toUtc",
                            Scalar.STRING,
                            local,
                            context.values().string(stamp.zone())),
                    steps);
            converted.add(Operands.assign(targets.place(stamp.target(), STAMP), digits, stamp.at()));
        } else {
            DataStatement.FromTimeStamp stamp = (DataStatement.FromTimeStamp) statement;
            digits = context.hold(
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
        }
        steps.add(Step.when(new Value.Not(Operands.isInitial(digits)), converted, List.of()));
        return steps;
    }

    private static Value timeIn(Value digits) {
        return Operands.convert(
                new Value.Part(digits, Calls.integer(8), Calls.integer(6), Scalar.numc(6)), Scalar.TIME);
    }
}
