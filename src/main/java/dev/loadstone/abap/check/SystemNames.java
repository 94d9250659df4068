package dev.loadstone.abap.check;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.NumberFunctions;
import dev.loadstone.abap.runtime.text.Escapes;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The data objects that every program has, and the constants of ABAP's utility classes. */
final class SystemNames {
    private static final Map<String, Map<String, Value>> CLASSES = Map.of(
            "CL_ABAP_CHAR_UTILITIES",
            characterConstants(),
            "CL_ABAP_MATH",
            mathConstants(),
            "CL_ABAP_FORMAT",
            numbered(Escapes.FORMATS));

    private SystemNames() {}

    static void declare(Scope root, Program program) {
        for (String name : List.of("SY", "SYST")) {
            root.put(name, Symbol.of(program.sy()));
            root.putType(name, SystemFields.TYPE);
        }
        Map.of(
                        "SPACE",
                        " ",
                        "ABAP_TRUE",
                        "X",
                        "ABAP_FALSE",
                        " ",
                        "ABAP_UNDEFINED",
                        "-",
                        "ABAP_ON",
                        "X",
                        "ABAP_OFF",
                        " ")
                .forEach((name, text) -> root.put(name, Symbol.of(TextOperands.text(text))));
        Map.of("RS_C_TRUE", "X", "RS_C_FALSE", " ")
                .forEach((name, text) -> root.put(name, Symbol.of(TextOperands.text(text))));
        root.put("RS_C_OBJVERS", letters("ACTIVE=A MODIFIED=M DELIVERY=D NEW=N"));
        root.put("RS_C_RANGE_SIGN", letters("INCLUDING=I EXCLUDING=E"));
        root.put(
                "RS_C_RANGE_OPT",
                letters(
                        "EQUAL=EQ NOTEQUAL=NE BETWEEN=BT NOTBETWEEN=NB LESSEQUAL=LE LESS=LT GREATEREQUAL=GE GREATER=GT PATTERN=CP"));
    }

    private static Map<String, Value> characterConstants() {
        Map<String, Value> constants = new HashMap<>(Map.of(
                "NEWLINE", TextOperands.text("\n"),
                "CR_LF", TextOperands.text("\r\n"),
                "HORIZONTAL_TAB", TextOperands.text("\t"),
                "VERTICAL_TAB", TextOperands.text("\013"),
                "FORM_FEED", TextOperands.text("\f"),
                "BACKSPACE", TextOperands.text("\b"),
                "MINCHAR", TextOperands.text("\0"),
                "MAXCHAR", TextOperands.text(Character.toString(0xFFFD)),
                "CHARSIZE", Calls.integer(2)));
        Map.of("UTF8", "EFBBBF", "BIG", "FEFF", "LITTLE", "FFFE")
                .forEach((encoding, hex) -> constants.put(
                        "BYTE_ORDER_MARK_" + encoding,
                        Operands.convert(TextOperands.text(hex), Scalar.bytes(hex.length() / 2))));
        return constants;
    }

    private static Symbol letters(String pairs) {
        List<String[]> parts = Arrays.stream(pairs.split(" ", -1))
                .map(pair -> pair.split("=", -1))
                .toList();
        Structure type = new Structure(parts.stream()
                .map(part -> new Structure.Component(part[0], Scalar.character(part[1].length())))
                .toList());
        Row row = Data.newRow(type);
        IntStream.range(0, parts.size()).forEach(slot -> row.setText(slot, parts.get(slot)[1]));
        return Symbol.of(new Value.Constant(type, row));
    }

    /** The constants of such a class, or null if it is none. */
    static @Nullable Map<String, Value> constantsOf(String className) {
        return CLASSES.get(className);
    }

    private static Map<String, Value> mathConstants() {
        Map<String, Value> constants = numbered(NumberFunctions.ROUNDING_MODES.stream()
                .map(mode -> "ROUND_" + mode)
                .toList());
        constants.put("MAX_INT4", Calls.integer(Integer.MAX_VALUE));
        constants.put("MIN_INT4", Calls.integer(Integer.MIN_VALUE));
        constants.put("MAX_INT8", new Value.Constant(Scalar.INT8, Long.MAX_VALUE));
        constants.put("MIN_INT8", new Value.Constant(Scalar.INT8, Long.MIN_VALUE));
        return constants;
    }

    private static Map<String, Value> numbered(List<String> names) {
        Map<String, Value> constants = new HashMap<>();
        names.forEach(name -> constants.put(name, Calls.integer(constants.size() + 1)));
        return constants;
    }
}
