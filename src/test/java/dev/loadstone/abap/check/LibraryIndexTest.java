package dev.loadstone.abap.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LibraryIndexTest {
    private final List<LibraryDefinition> libraries = IntStream.range(0, 300)
            .mapToObj(number -> library("L" + number, "FORM f" + number + ". PERFORM f0. ENDFORM."))
            .toList();
    private final Model model = Model.EMPTY.with(libraries);

    private static LibraryDefinition library(String name, String code) {
        return new LibraryDefinition(Name.of(name), "", code);
    }

    @Test
    void checkingALargeModelIndexesItOnceAndParsesNoLibraryAgain() {
        LibraryIndex index = LibraryIndex.of(model);
        List<Statement> first = index.outline(libraries.getFirst());

        assertThat(libraries)
                .allSatisfy(library -> assertThat(
                                AbapCompiler.checkLibrary(library, model).problems())
                        .isEmpty());

        assertThat(LibraryIndex.of(model)).isSameAs(index);
        assertThat(index.outline(libraries.getFirst())).isSameAs(first);
    }

    @Test
    void checkingALibraryDoesNotFollowItsCallsThroughTheModel() {
        LibraryDefinition caller = library("CALLER", "FORM outer. PERFORM f7. ENDFORM.");
        Model extended = model.with(List.of(caller));

        assertThat(AbapCompiler.checkLibrary(caller, extended).program().subprograms())
                .extracting(Subprogram::name)
                .contains("F7")
                .doesNotContain("F0");
    }

    @Test
    void aChangedModelHasItsOwnNames() {
        assertThat(AbapCompiler.checkLibrary(libraries.get(7), model).problems())
                .isEmpty();

        Model changed = model.with(List.of(library("RIVAL", "FORM f7. ENDFORM.")));

        assertThat(AbapCompiler.checkLibrary(libraries.get(7), changed).problems())
                .extracting(Problem::message)
                .containsExactly("F7 is also defined in the library RIVAL.");
    }
}
