package dev.loadstone.service.load.replay;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.yaml.ModelYaml;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The filter, package size and grouping under which each request read its source. */
public final class RequestCuts {
    private RequestCuts() {}

    /** An earlier attempt's packages were other ones, so its kept package goes. */
    public static void record(Connection connection, DtpDefinition dtp, ExtractionRequest wanted, PackageCut cut)
            throws SQLException {
        Jdbc.update(
                connection,
                "INSERT INTO loadstone.request_cut VALUES (?, ?, ?, ?) ON CONFLICT (request) DO UPDATE"
                        + " SET dtp = excluded.dtp, by_target_key = excluded.by_target_key, by_source_key = excluded.by_source_key",
                wanted.requestId(),
                yamlOf(dtp, wanted),
                cut.byTargetKey(),
                cut.bySourceKey());
        Jdbc.update(connection, "DELETE FROM loadstone.kept_package WHERE request = ?", wanted.requestId());
    }

    /** The DTP with the request's package size and grouping, and the selections that its filter routines gave. */
    public static String yamlOf(DtpDefinition dtp, ExtractionRequest wanted) {
        Map<Name, DtpDefinition.Filter> filter = new LinkedHashMap<>();
        wanted.filter().forEach((field, selection) -> {
            if (!selection.entries().isEmpty()) {
                filter.put(field, new DtpDefinition.FixedFilter(selection));
            }
        });
        return ModelYaml.write(dtp.withCut(filter, wanted.packageSize(), wanted.grouping()));
    }

    /** The filter that the request applied, on the source's fields of today. */
    public static RowFilter filterOf(Connection connection, long request, List<Field> fields) throws SQLException {
        return new RowFilter(selectionsOf(connection, request), fields);
    }

    public static Map<Name, Selection> selectionsOf(Connection connection, long request) throws SQLException {
        Map<Name, Selection> selections = new LinkedHashMap<>();
        of(connection, request)
                .ifPresent(dtp -> dtp.filter()
                        .forEach((field, filter) ->
                                selections.put(field, ((DtpDefinition.FixedFilter) filter).selection())));
        return selections;
    }

    /** The cut of a request that has read, given the fields that it was cut by. */
    public static PackageCut cutOf(Connection connection, long request, List<Name> fields) throws SQLException {
        return Jdbc.first(
                        connection,
                        "SELECT by_target_key, by_source_key FROM loadstone.request_cut WHERE request = ?",
                        row -> new PackageCut(fields, row.getBoolean(1), row.getBoolean(2)),
                        request)
                .orElseThrow();
    }

    /** The different ways in which these requests applied their DTP. */
    public static Stream<DtpDefinition> distinct(Connection connection, Collection<Long> requests) throws SQLException {
        return Jdbc.list(
                        connection,
                        "SELECT DISTINCT dtp FROM loadstone.request_cut WHERE request = ANY (?)",
                        row -> row.getString(1),
                        requests.stream().mapToLong(Long::longValue).toArray())
                .stream()
                .map(yaml -> (DtpDefinition) ModelYaml.read(yaml).get(0));
    }

    /** The DTP as the request applied it; empty if the request ended before it read anything. */
    public static Optional<DtpDefinition> of(Connection connection, long request) throws SQLException {
        return Jdbc.first(
                connection,
                "SELECT dtp FROM loadstone.request_cut WHERE request = ?",
                row -> (DtpDefinition) ModelYaml.read(row.getString(1)).get(0),
                request);
    }
}
