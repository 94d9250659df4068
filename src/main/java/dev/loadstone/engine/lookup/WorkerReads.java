package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.AreaStore;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.StatementReader;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.TablesRead;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One worker's lookups and SELECTs. For one thread. */
public final class WorkerReads implements DataAccess {
    private final LoadReads load;
    private final LoadScope scope;
    private final ReadConnection connection;
    private final List<DeclaredLookup> lookups = new ArrayList<>();
    private final List<SelectReader> selects = new ArrayList<>();
    private final Map<List<Object>, ReadCounters> unbuffered = new LinkedHashMap<>();
    private final TablesRead tablesRead = new TablesRead();
    private final List<WorkerBuffer> buffers = new ArrayList<>();
    private final WorkerAreas areas;

    WorkerReads(LoadReads load, ReadConnection connection) {
        this.load = load;
        this.connection = connection;
        scope = load.scope();
        areas = new WorkerAreas(load.areas(), connection);
    }

    void addLookup(LookupRead lookup, List<Field> sourceFields, SharedReadState source) {
        lookups.add(new DeclaredLookup(lookup, sourceFields, bufferOf(source), connection));
    }

    /** In the order of the plan. */
    public List<Lookup> lookups() {
        return List.copyOf(lookups);
    }

    @Override
    public List<StatementReader> prepare(List<ReadStatement> statements) {
        statements.forEach(this::checkTables);
        if (statements.stream().map(ReadStatement::query).anyMatch(BufferableQuery::readsChangeLog)) {
            load.areas().noteChangeLog();
        }
        List<Optional<BufferableQuery>> keyed = statements.stream()
                .map(statement -> load.isBuffering() && !isUnrepeatable(statement)
                        ? BufferableQuery.of(statement.query())
                        : Optional.<BufferableQuery>empty())
                .toList();
        Map<List<Object>, CombinedRead> siblings = keyed.stream()
                .flatMap(Optional::stream)
                .collect(Collectors.groupingBy(
                        BufferableQuery::kinship,
                        Collectors.collectingAndThen(
                                Collectors.toList(), members -> CombinedRead.of(members, scope.tables()))));
        Map<ReadByKey, WorkerBuffer> shared = new HashMap<>();
        List<SelectReader> readers = new ArrayList<>();
        for (int index = 0; index < statements.size(); index++) {
            ReadStatement statement = statements.get(index);
            if (isUnrepeatable(statement)) {
                readers.add(unrepeatable(statement));
                continue;
            }
            ReadCounters tally = areas.watch(new ReadCounters(statement.name(), statement.stores()));
            DirectSelect direct = new DirectSelect(statement.query(), scope, connection, tally);
            RememberedSelect remembered = new RememberedSelect(
                    statement,
                    direct,
                    load.memoOf(statement),
                    connection,
                    scope.buffers().packageAllowance(),
                    tally);
            BufferableQuery query = keyed.get(index).orElse(null);
            if (query != null) {
                CombinedRead family = Objects.requireNonNull(siblings.get(query.kinship()));
                WorkerBuffer buffer = shared.computeIfAbsent(
                        family.read(), read -> bufferOf(load.sourceOf(read, statement.stores())));
                readers.add(new BufferingReader(query, family, buffer, remembered, tally));
            } else {
                readers.add(
                        load.isBuffering()
                                ? new RememberingReader(remembered, tally)
                                : new UnbufferedReader(direct, tally, "Buffering is off."));
            }
            selects.add(readers.getLast());
        }
        return List.copyOf(readers);
    }

    /** The compiler has checked the tables that are written out, but not those that are named at run time. */
    private void checkTables(ReadStatement statement) {
        for (TableSource.Table table : statement.query().all(TableSource.Table.class)) {
            tablesRead.add(table.table()).ifPresent(clash -> {
                throw new ReadFailure(clash);
            });
        }
    }

    private static boolean isUnrepeatable(ReadStatement statement) {
        return statement.once() || statement.query().readsInternalTable();
    }

    /** Only its figures are kept. */
    private SelectReader unrepeatable(ReadStatement statement) {
        ReadCounters tally = unbuffered.computeIfAbsent(
                List.of(statement.name(), statement.stores()),
                first -> areas.watch(new ReadCounters(statement.name(), statement.stores())));
        DirectSelect direct = new DirectSelect(statement.query(), scope, connection, tally);
        SelectReader reader = new UnbufferedReader(
                direct,
                tally,
                statement.once()
                        ? "Its dynamic clauses take too many different forms to buffer them all."
                        : "It sends an internal table to the database.");
        return HostTableReader.canRun(statement.query())
                ? new HostTableReader(statement.query(), reader, tally)
                : reader;
    }

    @Override
    public AreaStore areas() {
        return areas;
    }

    /** Drops the package's rows. The figures since the last call: of each lookup, then of each SELECT that ran. */
    public List<ReadFigures> endPackage() {
        Map<String, ReadFigures> figures = new LinkedHashMap<>();
        Stream.concat(
                        lookups.stream().map(DeclaredLookup::endPackage),
                        Stream.concat(
                                        selects.stream().map(SelectReader::endPackage),
                                        unbuffered.values().stream().map(ReadCounters::drain))
                                .filter(select -> select.reads() + select.queries() > 0))
                .forEach(next -> figures.merge(next.name(), next, ReadFigures::plus));
        areas.endPackage().forEach(area -> figures.put(area.name(), area));
        buffers.forEach(WorkerBuffer::endPackage);
        return List.copyOf(figures.values());
    }

    /** Between packages: goes on with another connection in the same snapshot. */
    public void reconnect(Connection next) {
        connection.replace(next);
    }

    /** From any thread: the running query and all later ones end with a {@code ReadFailure}. */
    public void cancel() {
        connection.cancel();
    }

    private WorkerBuffer bufferOf(SharedReadState source) {
        WorkerBuffer buffer =
                new WorkerBuffer(source, connection, scope.buffers().packageAllowance());
        buffers.add(buffer);
        return buffer;
    }
}
