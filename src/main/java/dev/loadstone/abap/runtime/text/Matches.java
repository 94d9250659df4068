package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.text.Needle.Hit;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Correspondence;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What a FIND or REPLACE statement found. The single figures are those of the last occurrence. */
public final class Matches {
    public static final Structure SUBMATCH = integers("OFFSET", "LENGTH");
    public static final Structure REPLACEMENT = integers("LINE", "OFFSET", "LENGTH");
    public static final Structure RESULT = new Structure(Stream.concat(
                    REPLACEMENT.components().stream(),
                    Stream.of(new Structure.Component("SUBMATCHES", TableType.standard(SUBMATCH))))
            .toList());

    private final List<Hit> hits = new ArrayList<>();
    private String text = "";

    private Matches() {}

    private static Structure integers(String... names) {
        return new Structure(Arrays.stream(names)
                .map(name -> new Structure.Component(name, Scalar.INT))
                .toList());
    }

    public static Matches find(Run run, Needle needle, boolean all, String text, int offset, int length) {
        Matches matches = new Matches();
        matches.hits.addAll(needle.hits(text, offset, length, 0, most(needle, all, StandardExceptions.FIND_LOOP)));
        return matches.reported(run);
    }

    public static Matches findInTable(Run run, Needle needle, boolean all, Table table) {
        Matches matches = new Matches();
        int most = most(needle, all, StandardExceptions.FIND_LOOP);
        for (int position = 0; position < table.size() && matches.count() < most; position++) {
            matches.hits.addAll(needle.hits(table.cell(position).padded(), 0, -1, position + 1, most));
        }
        return matches.reported(run);
    }

    public static Matches replace(
            Run run, Needle needle, boolean all, String text, int offset, int length, String replacement, int width) {
        Matches matches = new Matches();
        List<Hit> found = needle.hits(text, offset, length, 0, most(needle, all, StandardExceptions.REPLACE_LOOP));
        matches.text = Replacements.apply(needle, text, found, replacement, matches.hits);
        if (width >= 0 && matches.text.length() > width) {
            // Only what is left in the field counts as replaced.
            matches.hits.removeIf(hit -> hit.offset() >= width);
            matches.hits.replaceAll(
                    hit -> new Hit(0, hit.offset(), Math.min(hit.length(), width - hit.offset()), List.of(), text));
        }
        run.setSubrc(found.isEmpty() ? 4 : 0);
        return matches;
    }

    public static Matches replaceInTable(Run run, Needle needle, boolean all, Table table, String replacement) {
        Matches matches = new Matches();
        int most = most(needle, all, StandardExceptions.REPLACE_LOOP);
        run.setSubrc(4);
        for (int position = 0; position < table.size() && matches.count() < most; position++) {
            String text = table.cell(position).padded();
            List<Hit> found = needle.hits(text, 0, -1, position + 1, most);
            if (!found.isEmpty()) {
                Cell line = table.cell(position);
                String replaced = Replacements.apply(needle, text, found, replacement, matches.hits);
                run.setSubrc(run.subrc() == 2 ? 2 : 0);
                line.store(run, Chars.noteCut(run, replaced, line.width(), 2));
            }
        }
        return matches;
    }

    private static int most(Needle needle, boolean all, ClassType endless) {
        if (all && needle.isEmpty()) {
            throw new AbapException(endless, "All occurrences of an empty text are endlessly many");
        }
        return all ? Integer.MAX_VALUE : 1;
    }

    private Matches reported(Run run) {
        run.setSubrc(hits.isEmpty() ? 4 : 0);
        return this;
    }

    /** The text after REPLACE. */
    public String text() {
        return text;
    }

    public int count() {
        return hits.size();
    }

    public int offset() {
        return last().offset();
    }

    public int length() {
        return last().length();
    }

    public int line() {
        return last().line();
    }

    public String group(int number) {
        return last().group(number);
    }

    private Hit last() {
        return hits.get(hits.size() - 1);
    }

    /** RESULTS: fills a table with all occurrences, or a structure with the last. */
    public void describe(Run run, Cell target) {
        Table results = Table.of(TableType.standard(RESULT));
        for (Hit hit : hits) {
            Row row = results.newLine();
            row.setInt32(0, hit.line());
            row.setInt32(1, hit.offset());
            row.setInt32(2, hit.length());
            Table groups = (Table) row.object(3);
            for (int index = 0; index < hit.groups().size(); index += 2) {
                Row group = groups.newLine();
                group.setInt32(0, hit.groups().get(index));
                group.setInt32(1, hit.groups().get(index + 1));
                groups.add(group);
            }
            results.add(row);
        }
        if (target.type() instanceof TableType) {
            Correspondence.move(run, Cell.of(results, results.type()), target, true, false);
        } else if (!hits.isEmpty()) {
            Correspondence.move(run, results.cell(results.size() - 1), target, true, false);
        }
    }
}
