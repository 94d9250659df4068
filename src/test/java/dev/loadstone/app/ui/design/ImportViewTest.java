package dev.loadstone.app.ui.design;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.ObjectKind;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class ImportViewTest extends DesignerTest {
    private static final String SOURCE = "{kind: source, name: $IN, file: {}, fields: {A: int}}";

    private void upload(String yaml) {
        open(DesignPaths.IMPORT);
        _get(ImportView.class).receive("model.yaml", own(yaml).getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void theDifferencesAreShownBeforeAnythingChanges() {
        given(SOURCE);
        upload(SOURCE.replace("int", "int8") + "\n---\n" + SOURCE.replace("$IN", "$NEW"));
        assertThat(text()).contains("1 new, 1 changed, 0 unchanged", "A: int8");
        assertThat(exported("$IN")).doesNotContain("int8");

        click("Activate 2 objects");
        assertThat(exported("$IN")).contains("int8");
    }

    @Test
    void thePreviewMarksTheDraftsThatTheImportOvertakesEvenIfTheyCameLater() {
        given(SOURCE);
        upload(SOURCE.replace("int", "int8"));
        othersDraft(SOURCE.replace("int", "date"));

        click("Activate 1 object");
        assertThat(exported("$IN")).doesNotContain("int8");
        assertThat(text()).contains("Overtakes the draft by modeler", "the draft that modeler saved at");

        click("Activate 1 object");
        assertThat(drafts.open(id(ObjectKind.SOURCE, "$IN")).isOutdated()).isTrue();
    }

    @Test
    void aFileWithProblemsCannotBeActivated() {
        upload(SOURCE.replace("int", "integer"));
        assertThat(text()).contains("cannot be activated", "fields.A");
        assertThat(buttons(UI.getCurrent())).noneMatch(button -> button.startsWith("Activate"));
    }

    @Test
    void aChangeMadeMeanwhileIsNotReplacedUnseen() {
        upload(SOURCE);
        given(SOURCE.replace("int", "date"));
        click("Activate 1 object");
        assertThat(text()).contains("admin has activated version 1", "in the meantime", "A: date");
        assertThat(exported("$IN")).contains("date");
    }
}
