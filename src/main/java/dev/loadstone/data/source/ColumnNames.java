package dev.loadstone.data.source;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matches the headers of a file, or the columns of a table, to fields. */
public final class ColumnNames {
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final Pattern SEPARATORS = Pattern.compile("[^A-Z0-9_]+");
    private static final Set<Name> RESERVED = Set.of(Field.RECORD, Field.INFOPROV, Field.OBJVERS);

    private final List<Name> written;
    private final List<Name> legal = new ArrayList<>();
    private final List<Name> proposed;

    public ColumnNames(List<String> headers) {
        written = headers.stream().map(Name::of).toList();
        Set<Name> used = new HashSet<>(RESERVED);
        Map<String, Integer> repeats = new HashMap<>();
        for (int column = 0; column < headers.size(); column++) {
            String base = legalSpelling(written.get(column), column);
            Name name = Name.of(base);
            while (!used.add(name)) {
                String suffix = "_" + (repeats.merge(base, 1, Integer::sum) + 1);
                name = Name.of(shortened(base, Name.MAX_LENGTH - suffix.length()) + suffix);
            }
            legal.add(name);
        }
        Set<Name> seen = new HashSet<>();
        proposed = IntStream.range(0, headers.size())
                .mapToObj(column -> {
                    Name header = written.get(column);
                    return header.hasNamespace() && header.isLegal() && seen.add(header)
                            ? Name.of(header.id())
                            : legal.get(column);
                })
                .toList();
    }

    private static String legalSpelling(Name header, int column) {
        // A field is found by a header in a namespace both as it is written and in its plain spelling.
        if (header.isLegal() && !header.hasNamespace()) {
            return header.toString().toUpperCase(Locale.ROOT);
        }
        String plain = header.hasNamespace() ? header.toString().toUpperCase(Locale.ROOT) : header.id();
        String letters =
                MARKS.matcher(Normalizer.normalize(plain, Normalizer.Form.NFKD)).replaceAll("");
        String words = SEPARATORS.matcher(letters).replaceAll(" ").strip().replace(' ', '_');
        return words.isEmpty() ? "COLUMN_" + (column + 1) : shortened(words, Name.MAX_LENGTH);
    }

    private static String shortened(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }

    /** A distinct field name per column: "Order no." is ORDER_NO, and a second NAME is NAME_2. */
    public List<Name> fieldNames() {
        return proposed;
    }

    /** Every field that would find a column. */
    public Set<Name> matchingNames() {
        return Stream.concat(written.stream().filter(Name::isLegal), legal.stream())
                .collect(Collectors.toSet());
    }

    /** The column of the field, or -1. A header that spells the name wins over one that only resembles it. */
    public int indexOf(Name field) {
        int exact = written.indexOf(field);
        return exact >= 0 ? exact : legal.indexOf(field);
    }

    /** Whether a second column has the field's name, and none of the fields reads that one under its own name. */
    public boolean isAmbiguous(Name field, Collection<Name> fields) {
        int last = written.lastIndexOf(field);
        return last != written.indexOf(field) && !fields.contains(legal.get(last));
    }
}
