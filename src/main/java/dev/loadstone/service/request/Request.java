package dev.loadstone.service.request;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** One run of a DTP. */
@Entity
@Table(name = "request", schema = "loadstone")
public class Request {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String dtp;
    private String source;
    private String target;

    @Enumerated(EnumType.STRING)
    private RequestStatus status = RequestStatus.QUEUED;

    @JdbcTypeCode(SqlTypes.JSON)
    private RequestSettings settings;

    private String startedBy;
    private Instant createdAt = Instant.now();
    private @Nullable Instant startedAt;
    private @Nullable Instant publishingAt;
    private @Nullable Instant endedAt;

    @JdbcTypeCode(SqlTypes.JSON)
    private Map<String, Integer> versions = Map.of();

    private long estimatedRows;
    private @Nullable String fingerprint;
    private boolean holdsPackages;

    /** It did a part of its work twice, or at another time, so trends do not compare it with the others. */
    @SuppressWarnings("UnusedVariable")
    private boolean wasPaused;

    @JdbcTypeCode(SqlTypes.JSON)
    private Pauses pauses = Pauses.NONE;

    @JdbcTypeCode(SqlTypes.JSON)
    private Figures totals = Figures.NONE;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable TargetChanges changes;

    private @Nullable Long publication;
    private @Nullable String rolledBackBy;
    private @Nullable Instant rolledBackAt;

    protected Request() {}

    public Request(Name dtp, TransformationDefinition transformation, RequestSettings settings, String startedBy) {
        this.dtp = dtp.id();
        this.source = transformation.source().id();
        this.target = transformation.target().id();
        this.settings = settings;
        this.startedBy = startedBy;
    }

    public void start(TransformationDefinition transformation, Map<String, Integer> usedVersions) {
        require(status == RequestStatus.QUEUED, "start");
        status = RequestStatus.RUNNING;
        source = transformation.source().id();
        target = transformation.target().id();
        versions = usedVersions;
        pauses = pauses.end(Instant.now());
        if (startedAt == null) {
            startedAt = Instant.now();
        }
    }

    /** Drops the figures of earlier attempts: the request makes all its packages anew. */
    public void beginAnew(Instant began, long expectedRows, @Nullable String newFingerprint) {
        require(status == RequestStatus.RUNNING, "begin");
        startedAt = began;
        estimatedRows = expectedRows;
        fingerprint = newFingerprint;
        holdsPackages = true;
        wasPaused = false;
        pauses = Pauses.NONE;
        totals = Figures.NONE;
    }

    public void beginPublishing() {
        require(status == RequestStatus.RUNNING, "be published");
        publishingAt = Instant.now();
    }

    public void turnGreen(Figures figures, long publicationNumber, TargetChanges targetChanges) {
        end(RequestStatus.GREEN, figures);
        publication = publicationNumber;
        changes = targetChanges;
    }

    /** Ends the request red or cancelled. */
    public void stop(RequestStatus outcome, Figures figures) {
        require(outcome.isResumable(), "stop");
        end(outcome, figures);
    }

    private void end(RequestStatus outcome, Figures figures) {
        require(!status.hasEnded(), "end");
        status = outcome;
        totals = figures;
        endedAt = Instant.now();
        pauses = pauses.end(endedAt);
    }

    /** For a request whose server has died: what came after its last known work is no part of its duration. */
    public void pauseAfterCrash(@Nullable Instant lastPackage) {
        if (status == RequestStatus.RUNNING) {
            Stream.concat(
                            Stream.of(startedAt, publishingAt, lastPackage),
                            pauses.intervals().stream().map(Pauses.Interval::until))
                    .filter(Objects::nonNull)
                    .max(Comparator.naturalOrder())
                    .ifPresent(lastWork -> pauses = pauses.begin(lastWork));
        }
    }

    public void queueAgain() {
        require(status.isResumable(), "be resumed");
        wasPaused = true;
        if (startedAt != null) {
            pauses = pauses.begin(Objects.requireNonNull(endedAt));
        }
        status = RequestStatus.QUEUED;
        publishingAt = null;
        endedAt = null;
    }

    /** The request's written packages are gone, so a resume must start over. */
    public void forgetPackages() {
        fingerprint = null;
        holdsPackages = false;
    }

    public void rollBack(String user) {
        require(status == RequestStatus.GREEN, "be rolled back");
        markRolledBack(user);
    }

    /** Rolls a red or cancelled request back. The caller frees its written packages. */
    public void giveUp(String user) {
        require(status.isResumable(), "be given up");
        forgetPackages();
        markRolledBack(user);
    }

    private void markRolledBack(String user) {
        status = RequestStatus.ROLLED_BACK;
        rolledBackBy = user;
        rolledBackAt = Instant.now();
    }

    private void require(boolean allowed, String action) {
        if (!allowed) {
            throw new Conflict("Request " + id + " is " + Words.of(status) + ", so it cannot " + action + ".");
        }
    }

    public RequestStatus status() {
        return status;
    }

    boolean canKeepPackages() {
        return holdsPackages && fingerprint != null;
    }

    boolean hasFingerprint(@Nullable String other) {
        return fingerprint != null && fingerprint.equals(other);
    }

    public RequestSummary summary() {
        return summaryWith(totals);
    }

    RequestSummary summaryWith(Figures figures) {
        return new RequestSummary(
                id,
                dtp,
                source,
                target,
                status,
                settings,
                startedBy,
                createdAt,
                startedAt,
                publishingAt,
                endedAt,
                versions,
                estimatedRows,
                figures,
                changes,
                publication,
                rolledBackBy,
                rolledBackAt,
                pauses);
    }

    long id() {
        return id;
    }
}
