package dev.loadstone.service.dashboard;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of the whole system at one moment. It holds no row data, so one serves every user.
 *
 * @param chains the most urgent first
 * @param stores those that need attention first
 * @param errorStacks those that hold rows, the fullest first
 */
public record Overview(
        Instant at,
        List<Readiness> chains,
        List<ActiveLoad> loads,
        List<StoreState> stores,
        List<OpenErrors> errorStacks) {
    /** The end is null if nothing is known to base it on. */
    public record ActiveLoad(
            ObjectTitle dtp,
            RequestSummary request,
            @Nullable Instant expectedEnd) {}

    /**
     * How fresh and how complete a store is.
     *
     * @param asOf null for a store that no load has filled
     * @param lastRequest of the last requests of the DTPs that fill it, the one that most needs attention
     */
    public record StoreState(
            ObjectTitle store,
            @Nullable Instant asOf,
            @Nullable LastRequest lastRequest,
            long openErrors) {
        public boolean hasFailed() {
            return lastRequest != null && lastRequest.status().isResumable();
        }
    }

    public record LastRequest(long id, String dtp, RequestStatus status) {}

    /** The time is the end of the oldest request with rows still on the stack. */
    public record OpenErrors(ObjectTitle dtp, Name target, long rows, Instant since) {}

    public long openErrors() {
        return errorStacks.stream().mapToLong(OpenErrors::rows).sum();
    }

    public long chainsThatAre(Readiness.State state) {
        return chains.stream().filter(chain -> chain.state() == state).count();
    }

    public Readiness.OnTime onTime() {
        return new Readiness.OnTime(
                chains.stream().mapToLong(chain -> chain.onTime().met()).sum(),
                chains.stream().mapToLong(chain -> chain.onTime().deadlines()).sum());
    }
}
