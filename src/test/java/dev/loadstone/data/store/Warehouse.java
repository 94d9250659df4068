package dev.loadstone.data.store;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.data.store.schema.StoreSchema;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.data.store.undo.Rollback;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.yaml.ModelYaml;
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
public final class Warehouse {
    public static final TestDatabase DATABASE = TestDatabase.create();

    private static final AtomicLong NUMBERS = new AtomicLong();

    private final String prefix = "T" + NUMBERS.incrementAndGet() + "_";
    private Model model = Model.EMPTY;

    /** A dollar sign stands for a prefix that no other test has. */
    public String own(String text) {
        return text.replace("$", prefix);
    }

    public Model model() {
        return model;
    }

    public StoreDefinition store() {
        return store("$S");
    }

    StoreDefinition store(String name) {
        return model.store(Name.of(own(name)));
    }

    /** The model with a store whose settings are the inside of a YAML flow mapping. */
    public Model with(String name, String settings) {
        return model.with(ModelYaml.read(own("{kind: store, name: " + name + ", " + settings + "}")));
    }

    public void define(String settings) {
        define("$S", settings);
    }

    public void define(String name, String settings) {
        apply(with(name, settings));
    }

    public void apply(Model next) {
        run(connection -> StoreSchema.apply(connection, model, next));
        model = next;
    }

    /** The messages of the problems for which the change is refused. */
    public List<String> refusalOf(String settings) {
        return Assertions.catchThrowableOfType(Refusal.class, () -> define(settings)).problems().stream()
                .map(Problem::message)
                .toList();
    }

    public static long nextRequest() {
        return NUMBERS.incrementAndGet();
    }

    public StoreWrite begin(long request) {
        return call(connection -> StoreWrite.begin(connection, store(), request));
    }

    public static List<Row> parse(StoreDefinition store, List<String> lines) {
        return RowLines.parse(store.inboundFields(), lines, "|");
    }

    public boolean append(StoreWrite write, int packageNumber, String... lines) {
        long[] positions = LongStream.range(0, lines.length)
                .map(index -> packageNumber * 1_000_000L + index)
                .toArray();
        return call(connection ->
                write.append(connection, packageNumber, parse(store(), List.of(lines)), positions, index -> null));
    }

    public static List<FieldUpdate> overwriteAll(StoreDefinition store) {
        return Collections.nCopies(store.inboundFields().size(), FieldUpdate.OVERWRITE);
    }

    public Publication publish(StoreWrite write) {
        return call(connection -> write.publish(connection, overwriteAll(store()), null, TakeBackTerms.NONE));
    }

    public Publication load(String... lines) {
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
    public Publication load(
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
            return write.publish(connection, updates, partition, TakeBackTerms.NONE);
        });
    }

    private static BitSet notUpdated(String line) {
        BitSet mask = new BitSet();
        String[] values = line.split("\\|", -1);
        IntStream.range(0, values.length).forEach(slot -> mask.set(slot, values[slot].equals("~")));
        return mask;
    }

    public void undo(Publication publication) {
        call(connection -> Rollback.undo(connection, store(), publication));
    }

    List<Publication> dependents(Publication publication) {
        return call(connection -> Rollback.dependents(connection, store(), publication));
    }

    public StoreContent content() {
        return new StoreContent(model, store());
    }

    public List<String> rows() {
        return rows("$S");
    }

    List<String> rows(String name) {
        return lines(call(
                connection -> new StoreContent(model, store(name)).rows(connection, StoreContent.Page.of(0, 100_000))));
    }

    public List<String> changeLog() {
        List<Map<String, String>> log = new ArrayList<>();
        run(connection -> content().changeLog(connection, StoreContent.Page.of(0, 100_000), log::add));
        return lines(log);
    }

    public long version(String name) {
        return call(StoreRelation.of(model, store(name))::version);
    }

    public static List<String> lines(List<Map<String, String>> rows) {
        return rows.stream().map(row -> String.join("|", row.values())).toList();
    }

    public static Map<Name, Selection> where(String field, String value) {
        return Map.of(Name.of(field), Selection.of(new Selection.Value(value)));
    }

    void execute(String sql) {
        DATABASE.execute(own(sql));
    }

    public List<String> query(String sql) {
        return DATABASE.texts(own(sql));
    }

    @FunctionalInterface
    public interface Action {
        void run(Connection connection) throws SQLException;
    }

    public static void run(Action action) {
        call(connection -> {
            action.run(connection);
            return true;
        });
    }

    // Opening a connection takes longer than most of what these tests do with it.
    private static final ThreadLocal<Connection> CONNECTION = ThreadLocal.withInitial(Warehouse::transaction);

    public static <T> T call(ConnectionSource.Work<T> work) {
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
    public static Connection transaction() {
        try {
            Connection connection = DATABASE.open();
            connection.setAutoCommit(false);
            return connection;
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }
}
