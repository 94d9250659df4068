package dev.loadstone.load.run;

import dev.loadstone.engine.ErrorPolicy;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.images.ImageTerms;
import dev.loadstone.source.Extraction;
import dev.loadstone.source.ExtractionRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a request reads.
 *
 * @param fingerprint equal for two attempts whose packages give the very same rows; null unless the input is staged
 */
public record Input(
        ExtractionRequest wanted,
        PackageCut cut,
        ImageTerms terms,
        Extraction extraction,
        ErrorPolicy errors,
        Succession succession,
        @Nullable String fingerprint,
        List<LoadMessage> messages)
        implements AutoCloseable {

    @Override
    public void close() {
        extraction.close();
    }
}
