package dev.loadstone.service.load.cluster;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.service.request.StoredJson;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * How a package ended on its executor.
 *
 * @param failure why it is red
 */
record TaskResult(
        Outcome outcome,
        Figures figures,
        @JsonIgnoreProperties("error") @Nullable LoadMessage failure) {
    static final TaskResult REGROUP = new TaskResult(Outcome.REGROUP, Figures.NONE, null);
    static final TaskResult SHUT_OUT = new TaskResult(Outcome.SHUT_OUT, Figures.NONE, null);

    enum Outcome {
        GREEN,
        RED,
        /** The request must be cut anew, by the key of a failed row. */
        REGROUP,
        /** The job is closed, or another package has failed first. */
        SHUT_OUT
    }

    static TaskResult green(Figures figures) {
        return new TaskResult(Outcome.GREEN, figures, null);
    }

    /** As JSON, so that the server makes no objects of a class that the cluster names. */
    byte[] pack() {
        return StoredJson.write(this).getBytes(StandardCharsets.UTF_8);
    }

    static TaskResult unpack(byte[] bytes) {
        return StoredJson.read(new String(bytes, StandardCharsets.UTF_8), TaskResult.class);
    }
}
