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
    private @Nullable TransformationDefinition newest;
    private boolean busy;

    Sampler(RulePreviews previews, Background background, Consumer<RulePreviews.Preview> onResults) {
        this.previews = previews;
        this.background = background;
        this.onResults = onResults;
    }

    void sample(TransformationDefinition definition) {
        newest = definition;
        if (!busy) {
            busy = true;
            background.run(
                    () -> previews.preview(definition, ROWS),
                    results -> finish(definition, results),
                    failure -> finish(definition, new RulePreviews.Preview(Map.of(), failure.message())));
        }
    }

    private void finish(TransformationDefinition tried, RulePreviews.Preview results) {
        busy = false;
        if (newest == null || newest.equals(tried)) {
            onResults.accept(results);
        } else {
            sample(newest);
        }
    }
}
