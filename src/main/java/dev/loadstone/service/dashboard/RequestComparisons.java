package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.PastDefinitions;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Sets two requests side by side. */
@Service
@RequiresViewer
public class RequestComparisons {
    private final RequestMonitor monitor;
    private final PastDefinitions past;
    private final ConnectionSource database;

    RequestComparisons(RequestMonitor monitor, PastDefinitions past, ConnectionSource database) {
        this.monitor = monitor;
        this.past = past;
        this.database = database;
    }

    public RequestComparison of(long firstId, long secondId) {
        RequestSummary first = monitor.request(firstId);
        RequestSummary second = monitor.request(secondId);
        RequestComparison bare = new RequestComparison(first, second, List.of());
        if (!bare.knowsVersions()) {
            return bare;
        }
        return new RequestComparison(
                first,
                second,
                Stream.concat(first.versions().keySet().stream(), second.versions().keySet().stream())
                        .distinct()
                        .filter(label -> !Objects.equals(
                                first.versions().get(label), second.versions().get(label)))
                        .flatMap(label -> difference(ObjectId.ofLabel(label), first, second).stream())
                        .sorted(Comparator.comparing(RequestComparison.ModelDifference::object))
                        .toList());
    }

    /** What to compare a request with: of its DTP's green requests before it, the last that was not unusual itself. */
    public Optional<Long> baseline(long id) {
        String dtp = monitor.request(id).dtp();
        List<RequestSummary> earlier = database
                .inTransaction(connection -> Jdbc.list(
                        connection,
                        "SELECT id FROM loadstone.request WHERE dtp = ? AND id < ? AND publication IS NOT NULL AND is_regular AND NOT was_paused ORDER BY id DESC LIMIT ?",
                        row -> row.getLong(1),
                        dtp,
                        id,
                        RunAnomaly.RUNS_COMPARED))
                .stream()
                .map(monitor::request)
                .toList();
        List<RunMeasures> measures = earlier.stream().map(RunMeasures::of).toList();
        return earlier.stream()
                .filter(request -> RunAnomaly.isOrdinary(RunMeasures.of(request), measures))
                .findFirst()
                .or(() -> earlier.stream().findFirst())
                .map(RequestSummary::id);
    }

    /** Empty if the two versions differ only by renames. */
    private Optional<RequestComparison.ModelDifference> difference(
            ObjectId object, RequestSummary first, RequestSummary second) {
        RequestComparison.Texts texts = new RequestComparison.Texts(text(object, first), text(object, second));
        return texts.first().equals(texts.second())
                ? Optional.empty()
                : Optional.of(new RequestComparison.ModelDifference(
                        object,
                        first.versions().getOrDefault(object.label(), 0),
                        second.versions().getOrDefault(object.label(), 0),
                        ModelAccess.maySee(object.kind()) ? texts : null));
    }

    private String text(ObjectId object, RequestSummary request) {
        return past.usedBy(request.versions())
                .model()
                .find(object)
                .map(ModelYaml::write)
                .orElse("");
    }
}
