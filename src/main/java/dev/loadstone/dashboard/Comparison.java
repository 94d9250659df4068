package dev.loadstone.dashboard;

import dev.loadstone.model.ObjectId;
import dev.loadstone.monitor.RequestSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two requests, and the objects that they used in different versions. */
public record Comparison(RequestSummary first, RequestSummary second, List<ModelDifference> differences) {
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

    public Change change() {
        return new Change(Measures.of(first), Measures.of(second));
    }

    /** A request learns its versions when it starts. */
    public boolean knowsVersions() {
        return !first.versions().isEmpty() && !second.versions().isEmpty();
    }
}
