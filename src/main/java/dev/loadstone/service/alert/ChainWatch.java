package dev.loadstone.service.alert;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.DeadlineMissed;
import dev.loadstone.service.chain.RunEnded;
import dev.loadstone.service.chain.StepStatus;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Raises an alert for a missed deadline, and for a red run that no red request has told of. */
@Component
class ChainWatch {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm VV", Locale.ROOT);

    private final RequestLog requests;
    private final AlertSender courier;

    ChainWatch(RequestLog requests, AlertSender courier) {
        this.requests = requests;
        this.courier = courier;
    }

    @EventListener
    void onEnd(RunEnded ended) {
        ChainRun run = ended.run();
        boolean told = run.steps(StepStatus.RED).stream()
                .anyMatch(step -> step.startedAt() != null
                        && step.request() != null
                        && wasRedAtTheEnd(requests.get(step.request()), run));
        if (run.status() == RequestStatus.RED && !told) {
            String cause = run.steps().stream()
                    .filter(step -> step.status() != StepStatus.GREEN)
                    .map(step -> step.dtp() + " is " + Words.of(step.status()) + ". " + step.reason())
                    .findFirst()
                    .orElseThrow();
            courier.raise(new Alert(
                    Alert.Kind.RED,
                    "The chain " + run.chain() + " is red",
                    cause,
                    page(Name.ofId(run.chain())) + "/runs/" + run.id(),
                    Objects.requireNonNull(run.endedAt())));
        }
    }

    /** An end is announced again after a restart, and by then the request may have been resumed. */
    private static boolean wasRedAtTheEnd(RequestSummary request, ChainRun run) {
        return request.status() == RequestStatus.RED
                || request.endedAt() == null
                || request.endedAt().isAfter(Objects.requireNonNull(run.endedAt()));
    }

    @EventListener
    void onMiss(DeadlineMissed missed) {
        ChainDefinition chain = missed.readiness().chain();
        courier.raise(new Alert(
                Alert.Kind.MISSED_DEADLINE,
                "The chain " + chain.name().id() + " missed its deadline",
                "It was due at " + TIME.format(missed.deadline().atZone(chain.zone())) + ". "
                        + missed.readiness().explanation(),
                page(chain.name()),
                missed.deadline()));
    }

    private static String page(Name chain) {
        return "/chains/" + chain.inPath();
    }
}
