package dev.loadstone.service.load.cluster;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.errors.StackExtraction;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.run.OpenWrite;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RunningRequest;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that an executor must know of one attempt of a request. It compiles the model itself, with the server's compiler.
 *
 * @param model a YAML document per object
 * @param write the id of the request's {@code StoreWrite}
 */
record ClusterJob(
        long id,
        DatabaseAddress database,
        Snapshot snapshot,
        List<String> model,
        DtpDefinition.Buffering buffering,
        String user,
        ZonedDateTime startedAt,
        Reading reading,
        Errors errors,
        ImageTerms terms,
        long write,
        @Nullable Name partition)
        implements Serializable {

    record Reading(
            Name dtp,
            long request,
            ExtractionRequest.Scope scope,
            Map<Name, Selection> filter,
            int packageSize,
            List<Name> grouping,
            long estimatedRows,
            NavigableMap<Long, List<ReadAhead>> readAhead)
            implements Serializable {}

    /** An {@code ErrorPolicy} without the stacked rows, which executors find in the snapshot. */
    record Errors(
            boolean stacks,
            List<Name> holdKey,
            boolean holdsTargetKeys,
            boolean keysShareAPackage,
            boolean hasStackedRows,
            Set<Long> replacedRequests)
            implements Serializable {}

    static ClusterJob of(long id, DatabaseAddress database, RunningRequest run, RequestInput input, OpenWrite write) {
        ExtractionRequest wanted = input.wanted();
        ErrorPolicy policy = input.errors();
        return new ClusterJob(
                id,
                database,
                run.snapshot(),
                documents(run.load()),
                run.settings().buffering(),
                run.request().startedBy(),
                run.startedAt(),
                new Reading(
                        wanted.dtp(),
                        wanted.requestId(),
                        wanted.scope(),
                        wanted.filter(),
                        wanted.packageSize(),
                        wanted.grouping(),
                        input.extraction().estimatedRows(),
                        input.extraction().readAhead()),
                new Errors(
                        policy.stacks(),
                        policy.holdKey(),
                        policy.holdsTargetKeys(),
                        policy.keysShareAPackage(),
                        !policy.stacked().isEmpty(),
                        Set.copyOf(input.succession().replaced())),
                input.terms(),
                write.store().id(),
                run.partition());
    }

    /** A routine may take a type from any store or source, also one that the load does not use. */
    private static List<String> documents(PreparedLoad load) {
        return load.model().all().stream()
                .filter(object -> switch (object.kind()) {
                    case STORE, SOURCE, LIBRARY, AREA -> true;
                    case DTP, TRANSFORMATION -> load.versions().containsKey(object.id());
                    case CONNECTION, CHAIN -> false;
                })
                .map(ModelYaml::write)
                .toList();
    }

    Connection connect(String executor) {
        try {
            return LoadConnections.open(database);
        } catch (SQLException failure) {
            throw new Refusal(DatabaseProbe.unreachable(executor, database, failure));
        }
    }

    PreparedLoad compile() {
        Model all = Model.EMPTY.with(model.stream()
                .flatMap(document -> ModelYaml.read(document).stream())
                .toList());
        DtpDefinition dtp = all.dtp(reading.dtp());
        LoadProgram program = new LoadProgram(all, all.transformation(dtp.transformation()), buffering);
        // The server holds the locks, and has checked the versions.
        return new PreparedLoad(all, dtp, program, Collections.emptySortedMap(), /* readsAnyStore= */ false);
    }

    ExtractionRequest wanted(PreparedLoad load) {
        return new ExtractionRequest(
                load.model(),
                load.origin(),
                reading.dtp(),
                reading.request(),
                reading.scope(),
                reading.filter(),
                reading.packageSize(),
                reading.grouping());
    }

    ErrorPolicy policy(PreparedLoad load, Connection inSnapshot) throws SQLException {
        List<ErrorEntry> stack = errors.hasStackedRows()
                ? ErrorTable.all(inSnapshot, reading.dtp()).stream()
                        .filter(entry -> !errors.replacedRequests().contains(entry.request()))
                        .toList()
                : List.of();
        return new ErrorPolicy(
                errors.stacks(),
                errors.holdKey(),
                errors.holdsTargetKeys(),
                errors.keysShareAPackage(),
                StackExtraction.toRows(load.plan().sourceFields(), stack).rows());
    }
}
