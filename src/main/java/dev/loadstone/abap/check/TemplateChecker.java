package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.Templates;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks string templates. */
record TemplateChecker(CheckContext context) {
    private static final Map<String, List<String>> KEYWORDS = Map.of(
            "ALIGN", List.of("LEFT", "RIGHT", "CENTER"),
            "CASE", List.of("RAW", "UPPER", "LOWER"),
            "SIGN", List.of("LEFT", "LEFTPLUS", "LEFTSPACE", "RIGHT", "RIGHTPLUS", "RIGHTSPACE"),
            "ZERO", List.of("YES", "NO"),
            "ALPHA", List.of("IN", "OUT", "RAW"),
            "DATE", List.of("RAW", "ISO", "USER", "ENVIRONMENT"),
            "TIME", List.of("RAW", "ISO", "USER", "ENVIRONMENT"),
            "TIMESTAMP", List.of("SPACE", "ISO"),
            "NUMBER", List.of("RAW", "USER", "ENVIRONMENT"),
            "STYLE", List.of("SIMPLE", "SIGN_AS_POSTFIX", "SCIENTIFIC"));

    Value check(Expression.Template template, @Nullable Type wanted) {
        Type target = template.parts().size() == 1 ? wanted : null;
        return ValueChecker.joined(
                template.parts().stream().map(part -> part(part, target)).toList(), Calls.string(""));
    }

    /** A value as a template or {@code &&} shows it. */
    static Value plain(Value value, Position at) {
        boolean mayBeNumber = switch (value.type().category()) {
            case SCALAR -> ((Scalar) value.type()).isNumeric();
            case GENERIC -> true;
            case STRUCTURE, TABLE, REFERENCE, INTERNAL -> false;
        };
        return mayBeNumber
                ? Calls.function(Templates.class, "plain", Scalar.STRING, Operands.cell(value))
                : TextOperands.string(value, at);
    }

    private Value part(Expression.TemplatePart part, @Nullable Type target) {
        Value value = ArithmeticChecker.forText(part.value(), context.values().read(part.value()));
        Value plain = plain(value, part.value().at());
        if (part.options().isEmpty()) {
            return plain;
        }
        Map<String, Value> options = new LinkedHashMap<>();
        part.options().forEach(option -> options.put(option.name().text(), option(option)));
        Value alpha = options.get("ALPHA");
        if (alpha != null && options.size() == 1 && !alpha.equals(Calls.string("RAW"))) {
            // Alone in its template, the result takes the length of the field that it is assigned to.
            Value width = target instanceof Scalar scalar && scalar.isCharacterLike() && !scalar.isString()
                    ? Calls.integer(scalar.length())
                    : TextOperands.NO_LENGTH;
            String function = alpha.equals(Calls.string("IN")) ? "alphaIn" : "alphaOut";
            return Calls.function(
                    Templates.class,
                    function,
                    Scalar.STRING,
                    TextOperands.padded(value, part.value().at()),
                    width);
        }
        List<Value> arguments = new ArrayList<>(List.of(Operands.cell(value)));
        options.forEach((name, setting) ->
                arguments.addAll(List.of(Operands.cell(Calls.string(name)), Operands.cell(setting))));
        return Calls.call(Templates.class, "format", Scalar.STRING, arguments);
    }

    private Value option(Binding option) {
        String name = option.name().text();
        if (name.equals("WIDTH") || name.equals("DECIMALS")) {
            return context.values().as(option.value(), Scalar.INT);
        }
        if (name.equals("PAD")) {
            return context.values().string(option.value());
        }
        if (option.value() instanceof Expression.Variable word
                && KEYWORDS.getOrDefault(name, List.of()).contains(word.name())) {
            return Calls.string(word.name());
        }
        String value = option.value() instanceof Expression.Variable word ? " = " + word.name() : "";
        throw CheckAborted.unsupported(option.name().at(), "The formatting option " + name + value);
    }
}
