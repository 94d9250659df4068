package dev.loadstone.ui.transformation;

import dev.loadstone.load.Previews;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.ui.parts.Background;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tries the rules on real rows in the background. Edits made meanwhile lead to one more try, of the newest state. */
final class Sampler {
    static final Previews.Preview NO_RESULTS = new Previews.Preview(Map.of(), "");
    private static final int ROWS = 3;

    private final Previews previews;
    private final Background background;
    private final Consumer<Previews.Preview> onResults;
    private @Nullable TransformationDefinition newest;
    private boolean busy;

    Sampler(Previews previews, Background background, Consumer<Previews.Preview> onResults) {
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
                    failure -> finish(definition, new Previews.Preview(Map.of(), failure.message())));
        }
    }

    private void finish(TransformationDefinition tried, Previews.Preview results) {
        busy = false;
        if (newest == null || newest.equals(tried)) {
            onResults.accept(results);
        } else {
            sample(newest);
        }
    }
}
