package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.Escapes;
import dev.loadstone.abap.runtime.text.Needle;
import dev.loadstone.abap.runtime.text.SearchFunctions;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.runtime.text.TextFunctions;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks calls of the built-in functions on text. */
record TextFunctionChecker(CheckContext context) {
    private static final String NEEDLE = "VAL SUB REGEX PCRE CASE ";

    /** The arguments in the order of the runtime's method: a number after {@code #}, a text after {@code =}, as default. */
    private static final Map<String, String> TEXT_FUNCTIONS = Map.ofEntries(
            Map.entry("STRLEN", "VAL"),
            Map.entry("XSTRLEN", "VAL"),
            Map.entry("NUMOFCHAR", "VAL"),
            Map.entry("CHARLEN", "VAL"),
            Map.entry("DISTANCE", "VAL1,VAL2"),
            Map.entry("TO_UPPER", "VAL"),
            Map.entry("TO_LOWER", "VAL"),
            Map.entry("REVERSE", "VAL"),
            Map.entry("SUBSTRING", "VAL,OFF#0,LEN#-1"),
            Map.entry("REPEAT", "VAL,OCC#"),
            Map.entry("INSERT", "VAL,SUB,OFF#0"),
            Map.entry("CONDENSE", "VAL,DEL= ,FROM= ,TO= "),
            Map.entry("TRANSLATE", "VAL,FROM,TO"),
            Map.entry("SHIFT_LEFT", "VAL,PLACES#-1,CIRCULAR#-1,SUB= "),
            Map.entry("SHIFT_RIGHT", "VAL,PLACES#-1,CIRCULAR#-1,SUB= "),
            Map.entry("SEGMENT", "VAL,INDEX#,SEP= ,SPACE="),
            Map.entry("TO_MIXED", "VAL,SEP=_,CASE=,MIN#1"),
            Map.entry("FROM_MIXED", "VAL,SEP=_,CASE=X,MIN#1"),
            Map.entry("ESCAPE", "VAL,FORMAT#"));

    static List<String> names() {
        return Stream.concat(TEXT_FUNCTIONS.keySet().stream(), Stream.of("REPLACE", "FIND", "COUNT", "CONTAINS"))
                .toList();
    }

    /** Null if there is no such function. */
    @Nullable
    Value check(Expression.Call call, String name) {
        if (TEXT_FUNCTIONS.containsKey(name)) {
            return textFunction(call, name, List.of(TEXT_FUNCTIONS.get(name).split(",", -1)));
        }
        return switch (name) {
            case "CONCAT_LINES_OF" -> {
                FunctionArguments arguments = FunctionArguments.of(call, "TABLE SEP");
                Value table = context.names().table(arguments.required("TABLE"));
                yield Calls.function(
                        TextFunctions.class, "concatLinesOf", Scalar.STRING, table, text(arguments, "SEP", ""));
            }
            case "FIND", "FIND_END", "FIND_ANY_OF", "FIND_ANY_NOT_OF" -> search(call, name, Scalar.INT, "OFF LEN OCC");
            case "COUNT", "COUNT_ANY_OF", "COUNT_ANY_NOT_OF" -> search(call, name, Scalar.INT, "OFF LEN");
            case "CONTAINS", "CONTAINS_ANY_OF", "CONTAINS_ANY_NOT_OF" ->
                search(call, name, Internal.BOOLEAN, "OFF LEN OCC START END");
            case "MATCHES" -> search(call, name, Internal.BOOLEAN, "OFF LEN");
            case "MATCH" -> search(call, name, Scalar.STRING, "OCC");
            case "SUBSTRING_FROM", "SUBSTRING_AFTER", "SUBSTRING_BEFORE", "SUBSTRING_TO" ->
                search(call, name, Scalar.STRING, "OCC LEN");
            case "REPLACE" -> replace(call);
            case "CMAX", "CMIN" -> {
                FunctionArguments arguments =
                        FunctionArguments.of(call, "VAL1 VAL2 VAL3 VAL4 VAL5 VAL6 VAL7 VAL8 VAL9");
                arguments.required("VAL2");
                yield Calls.call(
                        TextFunctions.class,
                        methodOf(name),
                        Scalar.STRING,
                        arguments.all().stream().map(context.values()::string).toList());
            }
            default -> null;
        };
    }

    private static String methodOf(String function) {
        return TextFunctions.toMixed(function.replaceFirst("_ANY_(NOT_)?OF", ""), "_", "a", 1);
    }

    private Value textFunction(Expression.Call call, String name, List<String> parameters) {
        String names = parameters.stream()
                .map(parameter -> parameter.split("[#=]", -1)[0])
                .collect(Collectors.joining(" "));
        FunctionArguments arguments = FunctionArguments.of(call, names);
        List<Value> values = new ArrayList<>();
        for (String parameter : parameters) {
            String[] parts = parameter.split("[#=]", -1);
            if (parts[0].equals("LEN")) {
                values.add(context.values().length(arguments.optional("LEN")));
            } else if (parameter.contains("#")) {
                values.add(
                        parts[1].isEmpty()
                                ? context.values().as(arguments.required(parts[0]), Scalar.INT)
                                : context.values().integer(arguments.optional(parts[0]), Integer.parseInt(parts[1])));
            } else {
                values.add(
                        parts.length == 1
                                ? context.values().string(arguments.required(parts[0]))
                                : text(arguments, parts[0], parts[1]));
            }
        }
        boolean counts = name.contains("LEN") || name.equals("NUMOFCHAR") || name.equals("DISTANCE");
        Class<?> owner = name.equals("ESCAPE") ? Escapes.class : TextFunctions.class;
        return Calls.call(owner, methodOf(name), counts ? Scalar.INT : Scalar.STRING, values);
    }

    private Value text(FunctionArguments arguments, String name, String absent) {
        return arguments.has(name) ? context.values().string(arguments.required(name)) : Calls.string(absent);
    }

    private Value search(Expression.Call call, String name, Type result, String further) {
        FunctionArguments arguments = FunctionArguments.of(call, NEEDLE + further);
        List<Value> values =
                new ArrayList<>(List.of(context.values().string(arguments.required("VAL")), needle(arguments, name)));
        for (String parameter : further.split(" ", -1)) {
            switch (parameter) {
                case "OFF" -> values.add(context.values().integer(arguments.optional("OFF"), 0));
                case "LEN" -> values.add(context.values().length(arguments.optional("LEN")));
                case "OCC" -> values.add(context.values().integer(arguments.optional("OCC"), 1));
                case "END" ->
                    values.add(Calls.string(arguments.has("START") ? "START" : arguments.has("END") ? "END" : ""));
                default -> {}
            }
        }
        return Calls.call(SearchFunctions.class, methodOf(name), result, values);
    }

    private Value needle(FunctionArguments arguments, String function) {
        String kind = Stream.of("REGEX", "PCRE", "START", "END")
                .filter(arguments::has)
                .findFirst()
                .orElse(function.startsWith("MATCH") ? "REGEX" : "SUB");
        Value text = context.values().string(arguments.required(kind));
        Type needle = new Internal(Needle.class);
        if (function.endsWith("_OF")) {
            return Calls.function(Needle.class, "anyOf", needle, text, Calls.flag(function.endsWith("NOT_OF")));
        }
        Value ignoringCase = arguments.has("CASE")
                ? Operands.isInitial(context.values().as(arguments.required("CASE"), Scalar.FLAG))
                : Calls.FALSE;
        return Calls.function(
                Needle.class,
                kind.equals("REGEX") || kind.equals("PCRE") ? kind.toLowerCase(Locale.ROOT) : "substring",
                needle,
                text,
                ignoringCase);
    }

    private Value replace(Expression.Call call) {
        FunctionArguments arguments = FunctionArguments.of(call, NEEDLE + "WITH OCC OFF LEN");
        Value text = context.values().string(arguments.required("VAL"));
        Value replacement = context.values().string(arguments.required("WITH"));
        if (arguments.has("OFF") || arguments.has("LEN")) {
            Value length = arguments.has("LEN") ? context.values().length(arguments.required("LEN")) : Calls.integer(0);
            return Calls.function(
                    TextChanges.class,
                    "replaceSection",
                    Scalar.STRING,
                    text,
                    context.values().integer(arguments.optional("OFF"), 0),
                    length,
                    replacement);
        }
        return Calls.function(
                SearchFunctions.class,
                "replace",
                Scalar.STRING,
                text,
                needle(arguments, "REPLACE"),
                replacement,
                context.values().integer(arguments.optional("OCC"), 1));
    }
}
