package dev.loadstone.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import org.junit.jupiter.api.Test;

class DocumentTextTest {
    @Test
    void eachDocumentKeepsItsTextAndKnowsItsObject() {
        String library = "kind: library\nname: \"0TOOLS\"\ndescription: \"😀\"\ncode: |+\n  ---\n  * 😀\n\n";
        String store = "kind: store\nname: /BIC/SALES\nof-a-later-release: true\n";
        assertThat(DocumentText.allOf(library + "---\n" + store))
                .containsExactly(
                        new DocumentText(new ObjectId(ObjectKind.LIBRARY, Name.of("TOOLS")), library),
                        new DocumentText(new ObjectId(ObjectKind.STORE, Name.of("SALES")), store));
        assertThat(DocumentText.allOf("")).isEmpty();
    }

    @Test
    void aDocumentNeedsAKindAndALegalName() {
        assertThatThrownBy(() -> DocumentText.allOf("kind: store\nname: a/b\n")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> DocumentText.allOf("name: SALES\n")).isInstanceOf(Refusal.class);
    }
}
