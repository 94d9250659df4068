package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.BudgetMeter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The built-in function {@code escape}. */
public final class Escapes {
    /** From 1, as CL_ABAP_FORMAT names them. */
    public static final List<String> FORMATS = List.of(
            "E_XML_TEXT",
            "E_XML_ATTR",
            "E_HTML_TEXT",
            "E_HTML_ATTR",
            "E_URL",
            "E_URL_FULL",
            "E_JSON_STRING",
            "E_REGEX",
            "E_STRING_TPL");

    private Escapes() {}

    public static String escape(String text, int format) {
        if (format < 1 || format > FORMATS.size()) {
            throw TextFunctions.badArgument("format = " + format + " is no constant of CL_ABAP_FORMAT");
        }
        BudgetMeter.reserve(12L * text.length());
        String markup = text.replace("&", "&amp;").replace("<", "&lt;");
        return switch (FORMATS.get(format - 1)) {
            case "E_XML_TEXT" -> markup;
            case "E_XML_ATTR" -> markup.replace("\"", "&quot;").replace("'", "&apos;");
            case "E_HTML_TEXT" -> markup.replace(">", "&gt;");
            case "E_HTML_ATTR" ->
                markup.replace(">", "&gt;").replace("\"", "&quot;").replace("'", "&#39;");
            case "E_URL" -> percentEncoded(text, "!$&'()*+,-./:;=?@_~");
            case "E_URL_FULL" -> percentEncoded(text, "-._~");
            case "E_REGEX" -> text.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0");
            default ->
                text.replaceAll(format == FORMATS.size() ? "[\\\\|{}]" : "[\\\\\"]", "\\\\$0")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t");
        };
    }

    private static String percentEncoded(String text, String kept) {
        StringBuilder result = new StringBuilder();
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = unit > 0 && (Character.isLetterOrDigit(unit) || kept.indexOf(unit) >= 0);
            result.append(plain ? Character.toString(unit) : "%%%02X".formatted(unit));
        }
        return result.toString();
    }
}
