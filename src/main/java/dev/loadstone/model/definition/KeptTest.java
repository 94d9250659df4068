package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Ordered;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A package and what its transformation must make of it. Rows are texts by field.
 *
 * @param at the date, time and time zone that routines and lookups take for now
 * @param input a field that is left out is initial
 * @param stores all that lookups and SELECTs find in each store; any other store is empty
 * @param expected the rows for the target, in order; a field that is left out is not compared
 * @param errors the numbers, from 1, of the input rows that must be row errors
 */
public record KeptTest(
        ZonedDateTime at,
        List<Map<Name, String>> input,
        Map<Name, List<Map<Name, String>>> stores,
        List<Map<Name, String>> expected,
        List<Integer> errors) {
    /** For a test that names no time. */
    public static final LocalDateTime DEFAULT_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** For a test that names no zone: not the server's, so that the test gives the same everywhere. */
    public static final ZoneId DEFAULT_ZONE = ZoneId.of("UTC");

    public KeptTest {
        at = at.getZone().normalized().equals(ZoneOffset.UTC) ? at.withZoneSameInstant(DEFAULT_ZONE) : at;
        input = copyOf(input);
        stores = new LinkedHashMap<>(stores);
        stores.replaceAll((store, rows) -> copyOf(rows));
        stores = Ordered.copyOf(stores);
        expected = copyOf(expected);
        errors = List.copyOf(errors);
    }

    private static List<Map<Name, String>> copyOf(List<Map<Name, String>> rows) {
        return rows.stream().map(Ordered::copyOf).toList();
    }
}
