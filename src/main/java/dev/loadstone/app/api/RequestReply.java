package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.Removals;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.figures.StepMillis;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.request.PackageSummary;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.request.TargetChanges;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request as the API shows it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record RequestReply(
        long id,
        String dtp,
        String target,
        String status,
        long millis,
        @JsonProperty("paused-millis") long pausedMillis,
        double progress,
        @JsonProperty("started-by") String startedBy,
        @Nullable Instant started,
        @Nullable Instant ended,
        Map<String, Integer> versions,
        RowCounts rows,
        Removals removed,
        @Nullable TargetChanges changes,
        List<LookupReply> lookups,
        List<PackageReply> packages,
        List<MessageReply> messages) {

    static RequestReply of(RequestSummary request, List<PackageSummary> packages, List<LoadMessage> messages) {
        return new RequestReply(
                request.id(),
                request.dtp(),
                request.target(),
                Words.of(request.status()),
                request.millis(),
                request.pausedMillis(),
                request.progress(),
                request.startedBy(),
                request.startedAt(),
                request.endedAt(),
                request.versions(),
                request.totals().rows(),
                request.totals().removed(),
                request.changes(),
                LookupReply.of(request.totals().lookups()),
                packages.stream().map(PackageReply::of).toList(),
                messages.stream().map(MessageReply::of).toList());
    }

    record PackageReply(
            int number,
            String worker,
            String status,
            Instant started,
            RowCounts rows,
            List<LookupReply> lookups,
            StepMillis millis,
            @JsonProperty("wait-millis") double waitMillis) {

        static PackageReply of(PackageSummary summary) {
            Figures figures = summary.figures();
            return new PackageReply(
                    summary.number(),
                    summary.worker(),
                    Words.of(summary.status()),
                    summary.startedAt(),
                    figures.rows(),
                    LookupReply.of(figures.lookups()),
                    figures.millis(),
                    figures.waitMillis());
        }
    }

    record LookupReply(
            String name,
            String store,
            String strategy,
            String reason,
            long reads,
            long hits,
            long found,
            long queries,
            double millis) {

        static List<LookupReply> of(List<ReadFigures> lookups) {
            return lookups.stream()
                    .map(lookup -> new LookupReply(
                            lookup.name(),
                            lookup.store(),
                            lookup.strategy(),
                            lookup.reason(),
                            lookup.reads(),
                            lookup.hits(),
                            lookup.found(),
                            lookup.queries(),
                            lookup.nanos() / 1e6))
                    .toList();
        }
    }

    /** A member that does not apply is left out. */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    record MessageReply(
            String type,
            @JsonProperty("package") int packageNumber,
            int record,
            String where,
            int line,
            @JsonInclude(JsonInclude.Include.ALWAYS) String text) {

        static MessageReply of(LoadMessage message) {
            return new MessageReply(
                    message.type(),
                    message.packageNumber(),
                    message.record(),
                    message.where().toString(),
                    message.line(),
                    message.text());
        }
    }
}
