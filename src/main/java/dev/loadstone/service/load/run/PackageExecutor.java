package dev.loadstone.service.load.run;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.StopSignal;

/** Runs a request's packages, in one of the engines. */
public interface PackageExecutor {
    DtpDefinition.Engine engine();

    /** How many packages of one request it runs at once. */
    int capacity();

    /** Before a request is queued: a {@code Refusal} if it could not run. It does not take long. */
    default void check() {}

    /** Before a queued request starts: gets ready for it, or throws a {@code Refusal}. */
    default void prepare(long request, StopSignal signal) {}

    /** Returns when every package is written; throws once all workers have ended if one was not. */
    void runPackages(RunningRequest run, RequestInput input, OpenWrite write);
}
