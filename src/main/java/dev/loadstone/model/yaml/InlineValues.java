package dev.loadstone.model.yaml;

import dev.loadstone.model.value.Name;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Values that are written on one line. */
final class InlineValues {
    private static final Pattern PLAIN = Pattern.compile("(/|0?[A-Za-z_])([A-Za-z0-9_./() -]*[A-Za-z0-9_./()])?");
    /** What other YAML tools would not take for text. */
    private static final Pattern TYPED =
            Pattern.compile("(?i)y|n|yes|no|on|off|true|false|null|0[xob_][0-9a-f_]*|0e.?\\d+");

    private InlineValues() {}

    static String name(Name name) {
        return text(name.toString());
    }

    static String names(List<Name> names) {
        return list(names.stream().map(InlineValues::name).toList());
    }

    static String list(List<String> values) {
        return "[" + String.join(", ", values) + "]";
    }

    static String text(String text) {
        return PLAIN.matcher(text).matches() && !TYPED.matcher(text).matches() ? text : quoted(text);
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            switch (character) {
                case '"' -> quoted.append("\\\"");
                case '\\' -> quoted.append("\\\\");
                case '\n' -> quoted.append("\\n");
                case '\r' -> quoted.append("\\r");
                case '\t' -> quoted.append("\\t");
                default -> quoted.append(isPrintable(character) ? Character.toString(character) : escaped(character));
            }
        });
        return quoted.append('"').toString();
    }

    private static String escaped(int character) {
        return "\\u" + HexFormat.of().toHexDigits((char) character);
    }

    /** Whether YAML carries the character as it is: no control, line break, byte-order mark or half of a pair. */
    static boolean isPrintable(int character) {
        return (character >= 0x20 && character <= 0x7E)
                || (character >= 0xA0 && character <= 0xD7FF && character != 0x2028 && character != 0x2029)
                || (character >= 0xE000 && character <= 0xFFFD && character != 0xFEFF)
                || character >= 0x10000;
    }
}
