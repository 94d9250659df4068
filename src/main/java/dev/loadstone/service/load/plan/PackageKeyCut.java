package dev.loadstone.service.load.plan;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.spool.GroupedExtraction;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.lookup.WorkerReads;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.engine.program.SourceKeys;
import dev.loadstone.engine.steps.DryRun;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts an extraction so that rows share a package if they give the same key in the target, or are images of one row. */
public final class PackageKeyCut implements GroupedExtraction.Keys {
    private final PackageCut cut;
    private final SourceKeys images;
    private final LoadReads reads;
    private final WorkerReads workerReads;
    private final DryRun dryRun;
    private final RowKey targetKey;
    private final @Nullable RowKey sourceKey;

    /** The extraction must not be grouped yet. */
    public static Extraction of(
            Extraction extraction,
            ExtractionRequest wanted,
            PreparedLoad load,
            PackageCut cut,
            RunContext context,
            SharedBuffers buffers,
            Connection inSnapshot) {
        LoadReads reads = new LoadReads(
                buffers,
                load.model(),
                load.plan(),
                context.startedAt().toLocalDate(),
                extraction.estimatedRows(),
                load.dtp().buffering());
        return new GroupedExtraction(
                extraction, wanted, inSnapshot, new PackageKeyCut(load.program(), cut, context, reads, inSnapshot));
    }

    private PackageKeyCut(
            LoadProgram program, PackageCut cut, RunContext context, LoadReads reads, Connection inSnapshot) {
        this.cut = cut;
        images = program.images().sourceKeys();
        List<Name> fields = cut.fields();
        this.reads = reads;
        TransformationPlan plan = program.plan();
        workerReads = reads.forWorker(inSnapshot);
        dryRun = new DryRun(program, context, workerReads);
        targetKey = RowType.ofPackage(plan.targetFields()).key(plan.target().key());
        sourceKey =
                fields.isEmpty() ? null : RowType.ofPackage(plan.sourceFields()).key(fields);
    }

    @Override
    public void hash(List<Row> rows, GroupedExtraction.KeyListener listener) {
        for (int index = 0; sourceKey != null && index < rows.size(); index++) {
            listener.hasKey(index, ~sourceKey.hash(rows.get(index)));
        }
        for (int index = 0; cut.bySourceKey() && index < rows.size(); index++) {
            String source = images.of(rows.get(index));
            if (source != null) {
                listener.hasKey(index, source.hashCode());
            }
        }
        for (Row key : cut.byTargetKey() ? dryRun.keysOf(rows) : List.<Row>of()) {
            int record = key.int32(key.size() - 1);
            if (record >= 1 && record <= rows.size()) {
                listener.hasKey(record - 1, targetKey.hash(key));
            }
        }
        workerReads.endPackage();
    }

    @Override
    public void cancel() {
        reads.cancel();
    }

    @Override
    public void close() {
        reads.close();
    }
}
