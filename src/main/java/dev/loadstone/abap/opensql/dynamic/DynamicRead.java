package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.query.CalculationFailure;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.select.Selects;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a SELECT with dynamic clauses. The code hands over the texts, then the data that they name, and then
 * asks for the rows. Each step returns the execution, so that the facts see its result depend on all of them.
 */
public final class DynamicRead {
    /** Stands in for a result whose columns the compiler does not know: the numbers of its rows, from 0. */
    public static final TableType ROW_NUMBERS =
            TableType.standard(new Structure(List.of(new Structure.Component("ROW", Scalar.INT))));

    private final DynamicSite site;
    private final DynamicSelect memory;
    private final List<String> texts = new ArrayList<>();
    private final Map<Integer, Cell> given = new TreeMap<>();
    private DynamicSelect.@Nullable Wording wording;
    private @Nullable Table entries;
    private @Nullable DynamicPlan plan;
    private List<Row> rows = List.of();

    DynamicRead(DynamicSite site, DynamicSelect memory) {
        this.site = site;
        this.memory = memory;
    }

    /** A text, or a table of lines. */
    public DynamicRead withText(Cell text) {
        texts.add(text.get() instanceof Table lines ? joined(lines) : " " + text.text());
        return this;
    }

    /** A literal that is open at the end of a line goes on in the next. */
    private static String joined(Table lines) {
        StringBuilder text = new StringBuilder();
        char open = 0;
        for (Row row : lines.rows()) {
            Cell cell = lines.cellOf(row);
            String line = cell.text();
            boolean comment = open == 0 && line.startsWith("*");
            for (int index = 0; index < line.length() && !comment; index++) {
                char character = line.charAt(index);
                comment = open == 0 && character == '"';
                open = character == open ? 0 : open == 0 && (character == '\'' || character == '`') ? character : open;
            }
            text.append(open == 0 ? line + "\n" : cell.padded());
        }
        return text.toString();
    }

    public boolean wants(int offer) {
        return wording().wants(offer);
    }

    public DynamicRead withData(int offer, Cell data) {
        given.put(offer, data);
        return this;
    }

    public DynamicRead withEntries(Table table) {
        entries = table;
        return this;
    }

    public Table rows(Run run) {
        List<Type> types = new ArrayList<>();
        given.values().forEach(data -> types.add(data.type()));
        if (entries != null) {
            types.add(entries.type());
        }
        DynamicPlan checked = wording()
                .plan(types, () -> new DynamicPlan(site, new RunningHosts(site, texts, given, entries), memory));
        plan = checked;
        try {
            rows = checked.read(given, entries);
        } catch (ReadFailure failure) {
            throw AbapException.fatal(failure.getMessage());
        } catch (CalculationFailure failure) {
            throw new AbapException(StandardExceptions.SQL_CALCULATION, failure.getMessage());
        }
        boolean counts = checked.onlyCounts() && !site.intoTable() && !rows.isEmpty();
        Selects.report(run, counts ? rows.getFirst().int64(0) : rows.size());
        Table result = Table.of(Objects.requireNonNullElse(site.resultType(), ROW_NUMBERS));
        result.adopt(site.resultType() == null ? numbers(rows.size()) : rows);
        return result;
    }

    private static List<Row> numbers(int count) {
        List<Row> numbers = new ArrayList<>(count);
        for (int number = 0; number < count; number++) {
            numbers.add(ROW_NUMBERS.line().prototype().copy());
            numbers.getLast().setInt32(0, number);
        }
        return numbers;
    }

    DynamicPlan plan() {
        return Objects.requireNonNull(plan);
    }

    Row row(int number) {
        return rows.get(number);
    }

    private DynamicSelect.Wording wording() {
        if (wording == null) {
            wording = memory.wording(texts);
        }
        return wording;
    }
}
