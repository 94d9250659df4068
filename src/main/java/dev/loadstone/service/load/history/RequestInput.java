package dev.loadstone.service.load.history;

import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.ImageTerms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a request reads.
 *
 * @param fingerprint equal for two attempts whose packages give the very same rows; null unless the input is staged
 */
public record RequestInput(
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
