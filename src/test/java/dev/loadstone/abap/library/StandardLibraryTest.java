package dev.loadstone.abap.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.model.definition.Model;
import org.junit.jupiter.api.Test;

class StandardLibraryTest {
    /** No check of a routine shows a library's problems, so they would first appear in a load. */
    @Test
    void everyBuiltInLibraryCompiles() {
        assertThat(StandardLibrary.all())
                .flatExtracting(library ->
                        AbapCompiler.checkLibrary(library, Model.EMPTY).problems())
                .isEmpty();
    }
}
