package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.host.ListOutput;
import dev.loadstone.abap.runtime.text.WriteFormat;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks WRITE and WRITE TO. */
record WriteChecker(CheckContext context) {
    private static final Set<String> FORMATS = Set.of(
            "LEFT-JUSTIFIED",
            "CENTERED",
            "RIGHT-JUSTIFIED",
            "NO-ZERO",
            "NO-SIGN",
            "DECIMALS",
            "ROUND",
            "EXPONENT",
            "USING EDIT MASK",
            "NO-GROUPING",
            WriteFormat.NO_EDIT_MASK);
    /** They ask for what the output is like anyway, or for what plain text cannot show. */
    private static final Pattern WITHOUT_EFFECT =
            Pattern.compile("NO-GAP|NEW-LINE|(COLOR|INTENSIFIED|INVERSE|HOTSPOT).*");

    private static final int RULE_LENGTH = 80;

    void check(TextStatement.Writing statement, List<Step> steps) {
        switch (statement) {
            case TextStatement.WriteTo write -> toField(write, steps);
            case TextStatement.WriteNamed write -> namedToField(write, steps);
            case TextStatement.Write write -> toList(write, steps);
        }
    }

    private void toField(TextStatement.WriteTo write, List<Step> steps) {
        Value target = context.repeatable(context.targets().place(write.target()), steps);
        steps.add(TextOperands.store(
                target,
                formatted("formatTo", write.value(), TextOperands.width(target), write.options()),
                write.target().at()));
    }

    private void namedToField(TextStatement.WriteNamed write, List<Step> steps) {
        Value target = context.repeatable(context.targets().place(write.target()), steps);
        Position at = write.source().at();
        steps.addAll(new DynamicDataChecker(context)
                .withNamed(
                        write.source(),
                        value -> TextOperands.store(
                                target,
                                formatted("formatTo", value, at, TextOperands.width(target), write.options()),
                                write.target().at())));
    }

    private void toList(TextStatement.Write write, List<Step> steps) {
        Value output = Calls.method(Calls.RUN, "output", new Internal(ListOutput.class));
        Map<String, TextStatement.FormatOption> options = new HashMap<>();
        write.options().forEach(option -> options.put(option.name().text(), option));
        if (write.newLine()) {
            steps.add(Calls.run(output, "newLine"));
        }
        Expression value = write.value();
        if (value != null) {
            Value text = formatted("format", value, context.values().length(write.width()), write.options());
            steps.add(Calls.run(
                    output,
                    "write",
                    text,
                    context.values().integer(write.column(), 0),
                    Calls.flag(!options.containsKey("NO-GAP"))));
        } else if (options.containsKey("ULINE")) {
            steps.add(Calls.run(output, "write", Calls.string("-".repeat(RULE_LENGTH)), Calls.integer(0), Calls.TRUE));
            steps.add(Calls.run(output, "newLine"));
        } else if (options.containsKey("SKIP")) {
            steps.add(Calls.run(
                    output, "skip", context.values().integer(options.get("SKIP").value(), 1)));
        } else if (options.isEmpty()) {
            steps.add(Calls.run(output, "write", Calls.string(""), Calls.integer(0), Calls.FALSE));
        }
    }

    private Value formatted(
            String method, Expression expression, Value width, List<TextStatement.FormatOption> options) {
        return formatted(method, context.values().read(expression), expression.at(), width, options);
    }

    private Value formatted(
            String method, Value value, Position at, Value width, List<TextStatement.FormatOption> options) {
        TextOperands.string(value, at);
        List<Value> arguments = new ArrayList<>(List.of(Operands.cell(value), width));
        for (TextStatement.FormatOption option : options) {
            String name = option.name().text();
            Expression setting = option.value();
            if (FORMATS.contains(name) || WriteFormat.isDateFormat(name)) {
                arguments.add(Operands.cell(Calls.string(name)));
                arguments.add(Operands.cell(
                        setting == null ? Calls.string("") : context.values().read(setting)));
            } else if (!WITHOUT_EFFECT.matcher(name).matches()) {
                throw CheckAborted.unsupported(option.name().at(), "WRITE with " + name);
            }
        }
        return Calls.call(WriteFormat.class, method, Scalar.STRING, arguments);
    }
}
