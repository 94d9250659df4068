package dev.loadstone.engine.lookup;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What tells the buffers of one store apart, in the model's names.
 *
 * @param fields those besides the key
 * @param condition empty if no row is left out
 */
public record BufferContents(List<String> key, List<String> fields, String condition) {
    /** A text literal, a quoted column with its table's alias, or a cast. */
    private static final Pattern SQL_PART = Pattern.compile("E?('[^']*')|(?:t\\d+\\.)?\"([^\"$]+)\\$?\"|::\\w+");

    static BufferContents of(ReadByKey read) {
        List<String> columns =
                read.columns().stream().map(BufferContents::plain).toList();
        List<String> key = read.keySlots().stream().map(columns::get).toList();
        return new BufferContents(
                key,
                columns.stream().filter(column -> !key.contains(column)).toList(),
                plain(read.condition()).replaceFirst("^TRUE( AND |$)", ""));
    }

    private static String plain(String sql) {
        return SQL_PART.matcher(sql).replaceAll(part -> Matcher.quoteReplacement(plain(part)));
    }

    private static String plain(MatchResult part) {
        if (part.group(1) != null) {
            return part.group(1);
        }
        return part.group(2) == null ? "" : part.group(2).toUpperCase(Locale.ROOT);
    }
}
