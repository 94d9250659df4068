package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.data.store.table.TemporaryStoreTables;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The reads of one load, whose workers all see one snapshot. Close it once they have ended, to free its memory. */
public final class LoadReads implements AutoCloseable {
    private final LoadScope scope;
    private final List<Field> sourceFields;
    private final Buffering buffering;
    private final LoadAreas areas;
    private final Map<LookupRead, SharedReadState> lookups = new LinkedHashMap<>();
    private final Map<ReadByKey, SharedReadState> sources = new ConcurrentHashMap<>();
    private final Map<ReadStatement, LoadMemo> memos = new ConcurrentHashMap<>();
    private final List<WorkerReads> workers = new CopyOnWriteArrayList<>();
    private volatile boolean cancelled;

    /**
     * Asks nothing of the database yet.
     *
     * @param day the key date of lookups that name none
     * @param estimatedRows the size of the load, or 0 if that is not known
     * @param buffering for SELECTs; a lookup has its own strategy
     */
    public LoadReads(
            SharedBuffers buffers,
            Model model,
            TransformationPlan plan,
            LocalDate day,
            long estimatedRows,
            Buffering buffering) {
        this(new LoadScope(buffers, new BwTableSql(model), estimatedRows), plan, day, buffering);
    }

    /** Reads the stand-ins, with buffers of its own: their rows must never reach a load. */
    public static LoadReads ofStandIns(
            TemporaryStoreTables standIns, Model model, TransformationPlan plan, LocalDate day) {
        return new LoadReads(
                new LoadScope(SharedBuffers.ofHeap(), new BwTableSql(model, standIns), 0), plan, day, Buffering.AUTO);
    }

    private LoadReads(LoadScope scope, TransformationPlan plan, LocalDate day, Buffering buffering) {
        this(scope, plan.sourceFields(), buffering);
        for (LookupPlan lookup : plan.lookups()) {
            LookupRead read = LookupRead.of(lookup, scope.tables(), day);
            boolean outlivesLoad = lookup.definition().strategy() != Strategy.LOAD;
            lookups.put(read, new SharedReadState(scope, read.read(), List.of(lookup.store()), outlivesLoad));
        }
    }

    LoadReads(LoadScope scope, List<Field> sourceFields, Buffering buffering) {
        this.scope = scope;
        this.sourceFields = sourceFields;
        this.buffering = buffering;
        areas = new LoadAreas(scope);
    }

    /** For ABAP that runs outside any package: a snippet, or a DTP's filter routine. */
    public static LoadReads forRoutines(SharedBuffers buffers, Model model) {
        return new LoadReads(new LoadScope(buffers, new BwTableSql(model), 0), List.of(), Buffering.AUTO);
    }

    /** For the packages of a real load, before any runs. Other reads see the instances of areas, and leave none. */
    public LoadReads sharingAreas(long request, TransformationDefinition transformation) {
        areas.share(request, transformation);
        return this;
    }

    /** Once all packages are done: keeps what routines wrote to areas for {@link SharedBuffers#publishInstances}. */
    public void prepareAreas(long request) {
        areas.prepareWritten(request);
    }

    /** The connection is in a read-only transaction of the load's snapshot, and stays the caller's. */
    public WorkerReads forWorker(Connection connection) {
        WorkerReads worker = new WorkerReads(this, new ReadConnection(connection));
        lookups.forEach((lookup, source) -> worker.addLookup(lookup, sourceFields, source));
        workers.add(worker);
        if (cancelled) {
            worker.cancel();
        }
        return worker;
    }

    /** From any thread: running and later queries end with a {@link ReadFailure}. */
    public void cancel() {
        cancelled = true;
        workers.forEach(WorkerReads::cancel);
    }

    @Override
    public void close() {
        workers.forEach(WorkerReads::endPackage);
        lookups.values().forEach(SharedReadState::close);
        sources.values().forEach(SharedReadState::close);
        memos.values().forEach(LoadMemo::close);
        areas.close();
    }

    LoadScope scope() {
        return scope;
    }

    LoadAreas areas() {
        return areas;
    }

    boolean isBuffering() {
        return buffering == Buffering.AUTO;
    }

    SharedReadState sourceOf(ReadByKey read, List<StoreDefinition> stores) {
        return sources.computeIfAbsent(read, unused -> new SharedReadState(scope, read, stores, true));
    }

    LoadMemo memoOf(ReadStatement statement) {
        return memos.computeIfAbsent(
                statement, unused -> new LoadMemo(scope.buffers().allowance()));
    }
}
