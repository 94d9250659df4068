package dev.loadstone.service.load;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.write.HistoryExpiry;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.RequestOffers.Action;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestSummary;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Finds why an action on a request cannot work, for the action's refusal and so that no screen offers it. */
@Component
public class RequestObstacles {
    private final Catalog catalog;
    private final RequestLog requests;
    private final ConnectionSource database;

    RequestObstacles(Catalog catalog, RequestLog requests, ConnectionSource database) {
        this.catalog = catalog;
        this.requests = requests;
        this.database = database;
    }

    /** It tells only whether objects exist, so viewers may ask. */
    @RequiresViewer
    public RequestOffers offers(RequestSummary request) {
        Map<Action, Optional<String>> allowed = new LinkedHashMap<>();
        switch (request.status()) {
            case QUEUED, RUNNING -> allowed.put(Action.CANCEL, Optional.empty());
            case RED, CANCELLED -> {
                allowed.put(Action.RESUME, toResume(request));
                allowed.put(Action.ROLL_BACK, Optional.empty());
            }
            case GREEN -> {
                allowed.put(Action.RUN_AGAIN, toRunAgain(request));
                allowed.put(Action.ROLL_BACK, toRollBack(request));
            }
            case ROLLED_BACK -> allowed.put(Action.RUN_AGAIN, toRunAgain(request));
        }
        if (request.status().hasEnded()) {
            allowed.put(Action.SHOW_TREND, deletedDtp(request));
            allowed.put(Action.INVESTIGATE, deletedDtp(request).or(() -> deletedEnds(request)));
        }
        Set<Action> actions = EnumSet.noneOf(Action.class);
        Set<String> obstacles = new LinkedHashSet<>();
        allowed.forEach((action, obstacle) -> obstacle.ifPresentOrElse(obstacles::add, () -> actions.add(action)));
        if (catalog.model().findStore(Name.ofId(request.target())).isPresent()) {
            actions.add(Action.OPEN_TARGET);
        }
        return new RequestOffers(actions, List.copyOf(obstacles));
    }

    Optional<String> toResume(RequestSummary request) {
        return deletedDtp(request).or(() -> {
            DtpDefinition dtp = catalog.model().dtp(Name.ofId(request.dtp()));
            // A delta reads only what is due; a full read would load again what the later request has loaded.
            return dtp.mode() == DtpDefinition.Mode.FULL
                            && !requests.laterGreen(request).isEmpty()
                    ? Optional.of("A later request of " + dtp.name() + " has loaded everything, so request "
                            + request.id() + " is not needed.")
                    : Optional.empty();
        });
    }

    /** The DTP must still do what the request did. */
    Optional<String> toRunAgain(RequestSummary request) {
        return deletedDtp(request)
                .or(() -> otherLoad(request).map(cause -> "This request cannot be run again: " + cause));
    }

    private Optional<String> otherLoad(RequestSummary request) {
        Model model = catalog.model();
        DtpDefinition dtp = model.dtp(Name.ofId(request.dtp()));
        TransformationDefinition now = model.transformation(dtp.transformation());
        RequestSettings settings = request.settings();
        if (!now.source().id().equals(request.source()) || !now.target().id().equals(request.target())) {
            return Optional.of(dtp.name() + " now loads from " + now.source() + " into " + now.target() + ".");
        }
        if (settings.reloadsErrors()) {
            return database.inTransaction(connection -> ErrorTable.count(connection, dtp.name())) == 0
                    ? Optional.of("the error stack is empty.")
                    : Optional.empty();
        }
        if (settings.partition() != null) {
            StoreDefinition.Partitions partitions = model.store(now.target()).partitions();
            return partitions == null || !partitions.parts().containsKey(Name.ofId(settings.partition()))
                    ? Optional.of(now.target() + " no longer has the partition " + settings.partition() + ".")
                    : Optional.empty();
        }
        return dtp.mode() == settings.mode()
                ? Optional.empty()
                : Optional.of("it was a " + Words.of(settings.mode()) + " load, and " + dtp.name()
                        + " now has the mode " + Words.of(dtp.mode()) + ".");
    }

    private Optional<String> toRollBack(RequestSummary request) {
        return database.inTransaction(connection -> {
            if (Publications.ofRequest(connection, request.id()).isEmpty()) {
                return Optional.of(deletedTarget(request));
            }
            return HistoryExpiry.canBeRolledBack(connection, request.id())
                    ? Optional.empty()
                    : Optional.of("This request cannot be rolled back: it is past the retention of change logs and"
                            + " before images.");
        });
    }

    private Optional<String> deletedDtp(RequestSummary request) {
        return catalog.model()
                        .find(new ObjectId(ObjectKind.DTP, Name.ofId(request.dtp())))
                        .isPresent()
                ? Optional.empty()
                : Optional.of("The DTP " + request.dtp()
                        + " has been deleted, so its requests cannot be run, resumed, simulated or traced.");
    }

    private Optional<String> deletedEnds(RequestSummary request) {
        Model model = catalog.model();
        if (model.findStore(Name.ofId(request.target())).isEmpty()) {
            return Optional.of(deletedTarget(request));
        }
        return model.extractedFields(Name.ofId(request.source())).isPresent()
                ? Optional.empty()
                : Optional.of(request.source() + " has been deleted, so this request cannot be simulated or traced.");
    }

    private static String deletedTarget(RequestSummary request) {
        return "The store " + request.target() + " has been deleted since, with all its rows.";
    }
}
