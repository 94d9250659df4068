package dev.loadstone.load.run;

import dev.loadstone.engine.ErrorPolicy;
import dev.loadstone.source.Extraction;
import org.jspecify.annotations.Nullable;

/**
 * What a request reads.
 *
 * @param fingerprint equal for two attempts whose packages give the very same rows; null unless the input is staged
 */
record Input(
        Extraction extraction, ErrorPolicy errors, @Nullable String fingerprint) implements AutoCloseable {

    @Override
    public void close() {
        extraction.close();
    }
}
