package dev.loadstone.service.dashboard;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two requests, and the objects that they used in different versions. */
public record RequestComparison(RequestSummary first, RequestSummary second, List<ModelDifference> differences) {
    /**
     * A version is 0 where the request did not use the object.
     *
     * @param texts null for a user who may not see the object
     */
    public record ModelDifference(
            ObjectId object,
            int firstVersion,
            int secondVersion,
            @Nullable Texts texts) {}

    /** As YAML; empty where the request did not use the object. */
    public record Texts(String first, String second) {}

    public RunDifference change() {
        return new RunDifference(RunMeasures.of(first), RunMeasures.of(second));
    }

    /** A request learns its versions when it starts. */
    public boolean knowsVersions() {
        return !first.versions().isEmpty() && !second.versions().isEmpty();
    }
}
