package dev.loadstone.store;

import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.Problem;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.Selection;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.row.Row;
import dev.loadstone.sql.ConnectionSource;
import dev.loadstone.sql.DatabaseFailure;
import dev.loadstone.testing.RowLines;
import dev.loadstone.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;

/** Stores in a test database, driven as a load and the catalog drive them. Rows are written {@code "a|b|c"}. */
final class Warehouse {
    static final TestDatabase DATABASE = TestDatabase.create();

    private static final AtomicLong NUMBERS = new AtomicLong();

    private final String prefix = "T" + NUMBERS.incrementAndGet() + "_";
    private Model model = Model.EMPTY;

    /** A dollar sign stands for a prefix that no other test has. */
    String own(String text) {
        return text.replace("$", prefix);
    }

    Model model() {
        return model;
    }

    StoreDefinition store() {
        return store("$S");
    }

    StoreDefinition store(String name) {
        return model.store(Name.of(own(name)));
    }

    /** The model with a store whose settings are the inside of a YAML flow mapping. */
    Model with(String name, String settings) {
        return model.with(ModelYaml.read(own("{kind: store, name: " + name + ", " + settings + "}")));
    }

    void define(String settings) {
        define("$S", settings);
    }

    void define(String name, String settings) {
        apply(with(name, settings));
    }

    void apply(Model next) {
        run(connection -> StoreSchema.apply(connection, model, next));
        model = next;
    }

    /** The messages of the problems for which the change is refused. */
    List<String> refusalOf(String settings) {
        return Assertions.catchThrowableOfType(Refusal.class, () -> define(settings)).problems().stream()
                .map(Problem::message)
                .toList();
    }

    static long nextRequest() {
        return NUMBERS.incrementAndGet();
    }

    StoreWrite begin(long request) {
        return call(connection -> StoreWrite.begin(connection, store(), request));
    }

    static List<Row> parse(StoreDefinition store, List<String> lines) {
        return RowLines.parse(store.inboundFields(), lines, "|");
    }

    boolean append(StoreWrite write, int packageNumber, String... lines) {
        long[] positions = LongStream.range(0, lines.length)
                .map(index -> packageNumber * 1_000_000L + index)
                .toArray();
        return call(connection ->
                write.append(connection, packageNumber, parse(store(), List.of(lines)), positions, index -> null));
    }

    static List<FieldUpdate> overwriteAll(StoreDefinition store) {
        return Collections.nCopies(store.inboundFields().size(), FieldUpdate.OVERWRITE);
    }

    Publication publish(StoreWrite write) {
        return call(connection -> write.publish(connection, overwriteAll(store()), null, Settlement.NONE));
    }

    Publication load(String... lines) {
        return loadInto("$S", lines);
    }

    Publication loadInto(String name, String... lines) {
        return load(store(name), overwriteAll(store(name)), null, List.of(lines), 1000);
    }

    Publication load(List<FieldUpdate> updates, String... lines) {
        return load(store(), updates, null, List.of(lines), 1000);
    }

    Publication reload(String partition, String... lines) {
        return load(store(), overwriteAll(store()), Name.of(partition), List.of(lines), 1000);
    }

    /** Appends the last package first. A {@code ~} is a value that its row does not update. */
    Publication load(
            StoreDefinition store,
            List<FieldUpdate> updates,
            @Nullable Name partition,
            List<String> lines,
            int packageSize) {
        return call(connection -> {
            StoreWrite write = StoreWrite.begin(connection, store, nextRequest());
            for (int number = (lines.size() + packageSize - 1) / packageSize; number > 0; number--) {
                int first = (number - 1) * packageSize;
                List<String> part = lines.subList(first, Math.min(first + packageSize, lines.size()));
                write.append(
                        connection,
                        number,
                        parse(
                                store,
                                part.stream().map(line -> line.replace("~", "")).toList()),
                        LongStream.range(first, first + part.size())
                                .map(position -> position << 20)
                                .toArray(),
                        index -> notUpdated(part.get(index)));
            }
            return write.publish(connection, updates, partition, Settlement.NONE);
        });
    }

    private static BitSet notUpdated(String line) {
        BitSet mask = new BitSet();
        String[] values = line.split("\\|", -1);
        IntStream.range(0, values.length).forEach(slot -> mask.set(slot, values[slot].equals("~")));
        return mask;
    }

    void undo(Publication publication) {
        call(connection -> Rollback.undo(connection, store(), publication));
    }

    List<Publication> dependents(Publication publication) {
        return call(connection -> Rollback.dependents(connection, store(), publication));
    }

    StoreContent content() {
        return new StoreContent(model, store());
    }

    List<String> rows() {
        return rows("$S");
    }

    List<String> rows(String name) {
        return lines(call(
                connection -> new StoreContent(model, store(name)).rows(connection, StoreContent.Page.of(0, 100_000))));
    }

    List<String> changeLog() {
        List<Map<String, String>> log = new ArrayList<>();
        run(connection -> content().changeLog(connection, StoreContent.Page.of(0, 100_000), log::add));
        return lines(log);
    }

    long version(String name) {
        return call(StoreRelation.of(model, store(name))::version);
    }

    static List<String> lines(List<Map<String, String>> rows) {
        return rows.stream().map(row -> String.join("|", row.values())).toList();
    }

    static Map<Name, Selection> where(String field, String value) {
        return Map.of(Name.of(field), Selection.of(new Selection.Value(value)));
    }

    void execute(String sql) {
        DATABASE.execute(own(sql));
    }

    List<String> query(String sql) {
        return DATABASE.texts(own(sql));
    }

    @FunctionalInterface
    interface Action {
        void run(Connection connection) throws SQLException;
    }

    static void run(Action action) {
        call(connection -> {
            action.run(connection);
            return true;
        });
    }

    // Opening a connection takes longer than most of what these tests do with it.
    private static final ThreadLocal<Connection> CONNECTION = ThreadLocal.withInitial(Warehouse::transaction);

    static <T> T call(ConnectionSource.Work<T> work) {
        Connection connection = CONNECTION.get();
        try {
            try {
                T result = work.run(connection);
                connection.commit();
                return result;
            } finally {
                connection.rollback();
            }
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }

    /** Another session, with a transaction that stays open. */
    static Connection transaction() {
        try {
            Connection connection = DATABASE.open();
            connection.setAutoCommit(false);
            return connection;
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }
}
