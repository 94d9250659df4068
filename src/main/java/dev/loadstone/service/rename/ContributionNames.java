package dev.loadstone.service.rename;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.contribution.ContributionTable;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.engine.program.SourceKeys;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A contribution names its source row by the store and its key's values, in the order of the fields' names; see
 * {@link SourceKeys}. So a new name of the store, or one that sorts a key field elsewhere, must be written into them.
 */
record ContributionNames(Rename rename, Model before) {

    private static final String SOURCE = "\"$source\"";
    private static final String REQUESTS =
            "SELECT request FROM loadstone.contributing_request WHERE origin = ? AND source_key = ?";

    /** The requests that kept contributions of one store in another, under one key. */
    private record Kept(StoreDefinition holder, Name origin, String signature) {

        String table() {
            return new ContributionTable(holder).name();
        }
    }

    /** The stores whose contributions are rewritten. */
    List<Name> holders(Connection connection) throws SQLException {
        return kept(connection).stream()
                .filter(this::changes)
                .map(kept -> kept.holder().name())
                .toList();
    }

    private List<Kept> kept(Connection connection) throws SQLException {
        Set<Name> origins = rename.isOfObject(ObjectKind.STORE) ? Set.of(rename.from()) : rename.owners();
        return Jdbc.list(
                connection,
                """
                SELECT DISTINCT store, origin, source_key FROM loadstone.contributing_request
                JOIN loadstone.publication USING (request)
                WHERE origin = ANY (?) AND to_regclass(format('%I.%I', ?::text, lower(store) || '$contributions')) IS NOT NULL""",
                row -> new Kept(
                        before.store(Name.ofId(row.getString(1))), Name.ofId(row.getString(2)), row.getString(3)),
                origins.stream().map(Name::id).toArray(String[]::new),
                StoreTables.SCHEMA);
    }

    private boolean changes(Kept kept) {
        List<Integer> order = order(kept);
        return !rename.isOfField() || !order.equals(order.stream().sorted().toList());
    }

    /** The old place of each value, in the new order. */
    private List<Integer> order(Kept kept) {
        List<Name> key = rename.fields(kept.origin(), SourceKeys.fieldsOf(kept.signature()));
        return IntStream.range(0, key.size())
                .boxed()
                .sorted(Comparator.comparing(key::get))
                .toList();
    }

    /** A very long key is kept as a digest, from which its new name cannot be made. */
    List<Problem> obstacles(Connection connection) throws SQLException {
        List<Problem> problems = new ArrayList<>();
        for (Kept kept : kept(connection)) {
            String origin = kept.origin().id();
            int growth = rename.sourceOrStore(kept.origin()).id().length() - origin.length();
            // Java counts a character beyond the basic plane twice.
            String tooLong = """
                    SELECT EXISTS (SELECT FROM %1$s WHERE starts_with(%2$s, ? || '#')
                        OR starts_with(%2$s, ? || '|') AND octet_length(%2$s) > ?
                           AND length(regexp_replace(%2$s, '[\\U00010000-\\U0010FFFF]', '..', 'g')) > ?)::int""".formatted(kept.table(), SOURCE);
            int longest = SourceKeys.LONGEST_SPELLED_OUT - growth;
            if (changes(kept) && Jdbc.number(connection, tooLong, origin, origin, longest, longest) > 0) {
                problems.add(Problem.of(
                        ProblemCode.STORED_ROWS,
                        kept.holder().name(),
                        Place.NONE,
                        "It knows rows of " + origin + " with keys of about " + SourceKeys.LONGEST_SPELLED_OUT
                                + " characters or more only by a digest, which depends on the old name."
                                + " Delete its content first, and load it again afterwards."));
            }
        }
        return problems.stream().distinct().toList();
    }

    /** Before the tables are renamed. */
    void apply(Connection connection) throws SQLException {
        List<Kept> all = kept(connection);
        for (Kept kept : all) {
            if (!rename.isOfField()) {
                Jdbc.update(
                        connection,
                        "UPDATE %1$s SET %2$s = ? || substr(%2$s, ?) WHERE starts_with(%2$s, ?)"
                                .formatted(kept.table(), SOURCE),
                        rename.to().id(),
                        rename.from().id().length() + 1,
                        rename.from().id() + "|");
            } else if (changes(kept)) {
                reorder(connection, kept);
            }
        }
    }

    private void reorder(Connection connection, Kept kept) throws SQLException {
        String origin = kept.origin().id();
        Jdbc.update(
                connection,
                """
                UPDATE %1$s SET %2$s = ? || (
                    SELECT string_agg(part[1], '' ORDER BY array_position(?::int[], place::int - 1))
                    FROM regexp_matches(%2$s, '([|](?:[^|\\\\]|\\\\.)*)', 'g') WITH ORDINALITY parts (part, place))
                WHERE starts_with(%2$s, ? || '|') AND %3$s IN (%4$s)""".formatted(kept.table(), SOURCE, StoreTables.REQUEST, REQUESTS),
                origin,
                order(kept).stream().mapToInt(Integer::intValue).toArray(),
                origin,
                origin,
                kept.signature());
    }
}
