package dev.loadstone.app.ui.transformation;

import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.service.load.RulePreviews;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tries the rules on real rows in the background. Edits made meanwhile lead to one more try, of the newest state. */
final class Sampler {
    static final RulePreviews.Preview NO_RESULTS = new RulePreviews.Preview(Map.of(), "");
    private static final int ROWS = 3;

    private final RulePreviews previews;
    private final Background background;
    private final Consumer<RulePreviews.Preview> onResults;
    private @Nullable TransformationDefinition waiting;
    private boolean busy;

    Sampler(RulePreviews previews, Background background, Consumer<RulePreviews.Preview> onResults) {
        this.previews = previews;
        this.background = background;
        this.onResults = onResults;
    }

    /** An equal definition is tried again, since the model around it may have changed. */
    void sample(TransformationDefinition definition) {
        if (busy) {
            waiting = definition;
            return;
        }
        busy = true;
        background.run(
                () -> previews.preview(definition, ROWS),
                this::finish,
                failure -> finish(new RulePreviews.Preview(Map.of(), failure.message())));
    }

    private void finish(RulePreviews.Preview results) {
        TransformationDefinition next = waiting;
        waiting = null;
        busy = false;
        if (next == null) {
            onResults.accept(results);
        } else {
            sample(next);
        }
    }
}
