package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ModelAccess;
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
    private final Catalog catalog;
    private final ConnectionSource database;

    RequestComparisons(RequestMonitor monitor, Catalog catalog, ConnectionSource database) {
        this.monitor = monitor;
        this.catalog = catalog;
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
                        .map(label -> difference(
                                ObjectId.ofLabel(label),
                                first.versions().getOrDefault(label, 0),
                                second.versions().getOrDefault(label, 0)))
                        .sorted(Comparator.comparing(RequestComparison.ModelDifference::object))
                        .toList());
    }

    /** The last ordinary request of the same DTP that turned green before this one. */
    public Optional<Long> predecessor(long id) {
        RequestSummary request = monitor.request(id);
        return database.inTransaction(connection -> Jdbc.first(
                connection,
                "SELECT id FROM loadstone.request WHERE dtp = ? AND id < ? AND publication IS NOT NULL AND is_regular ORDER BY id DESC LIMIT 1",
                row -> row.getLong(1),
                request.dtp(),
                id));
    }

    private RequestComparison.ModelDifference difference(ObjectId object, int first, int second) {
        return new RequestComparison.ModelDifference(
                object,
                first,
                second,
                ModelAccess.maySee(object.kind())
                        ? new RequestComparison.Texts(text(object, first), text(object, second))
                        : null);
    }

    private String text(ObjectId object, int version) {
        return catalog.definitionAt(object, version).map(ModelYaml::write).orElse("");
    }
}
