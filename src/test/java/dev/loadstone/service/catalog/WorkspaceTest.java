package dev.loadstone.service.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** Which drafts an activation needs. */
class WorkspaceTest extends ApplicationTest {
    private static final String SOURCE = "{kind: source, name: $IN, file: {}, fields: {A: int, B: int}}";
    private static final String STORE = "{kind: store, name: $OUT, type: write-optimized, fields: {A: int}}";
    private static final String TRANSFORMATION =
            "{kind: transformation, name: $T, source: $IN, target: $OUT, rules: {A: A}}";

    @Autowired
    private Drafts drafts;

    @Autowired
    private ModelService models;

    private final String prefix = unique("");

    @BeforeEach
    void activateAFlow() {
        models.activate(Stream.of(SOURCE, STORE, TRANSFORMATION).map(this::read).toList());
    }

    private Definition read(String document) {
        return ModelYaml.read(document.replace("$", prefix)).get(0);
    }

    private void save(String... documents) {
        Stream.of(documents).map(this::read).forEach(draft -> drafts.save(drafts.open(draft.id()), draft));
    }

    private DraftSet check(String document) {
        Definition edited = read(document);
        return drafts.workspace().check(List.of(new Edit(drafts.open(edited.id()), edited)));
    }

    private List<String> names(List<Edit> edits) {
        return edits.stream()
                .map(edit -> edit.id().name().toString().replace(prefix, "$"))
                .toList();
    }

    @Test
    void aDraftIsNeededForItsNewFieldAndABrokenOneThatMendsNothingIsOnlyOffered() {
        save(STORE.replace("A: int", "A: int, B: int"), SOURCE.replace("}}", "}, exit: No ABAP.}"));

        DraftSet set = check(TRANSFORMATION.replace("A: A", "A: A, B: B"));

        assertThat(names(set.needed())).containsExactly("$OUT");
        assertThat(names(set.optional())).containsExactly("$IN");
        assertThat(set.problems()).isEmpty();
    }

    @Test
    void aMistakeNeedsNoDraft() {
        save(STORE.replace("A: int", "A: int, B: int"));

        DraftSet set = check(TRANSFORMATION.replace("A: A", "A: TYPO"));

        assertThat(set.needed()).isEmpty();
        assertThat(set.problems()).singleElement().asString().contains("TYPO");
    }

    @Test
    void aUserThatWouldBreakBringsItsDraftAndWhatThatNeeds() {
        save(TRANSFORMATION.replace("A: A", "C: C"), SOURCE.replace("B:", "C:"));

        DraftSet set = check(STORE.replace("A:", "C:"));

        assertThat(names(set.needed())).containsExactly("$IN", "$T");
        assertThat(drafts.activate(set.edits()))
                .extracting(WorkingCopy::version)
                .containsOnly(2);
    }

    @Test
    void aRoutineNeedsTheDraftsOfItsLibraryAndOfTheStoreThatThisReads() {
        save(
                STORE.replace("$OUT", "$READ"),
                "{kind: library, name: $L, code: FORM z$count. DATA n TYPE i. SELECT COUNT(*) FROM $read INTO n. ENDFORM.}");

        DraftSet set = check(TRANSFORMATION.replace("}}", "}, start: PERFORM z$count.}"));

        assertThat(names(set.needed())).containsExactly("$L", "$READ");
        drafts.activate(set.edits());
        assertThatThrownBy(
                        () -> models.delete(read(STORE.replace("$OUT", "$READ")).id()))
                .isInstanceOf(Conflict.class);
    }

    @Test
    void onlyAnAdminCanBuildOnTheDraftOfAConnection() {
        save("{kind: connection, name: $ERP, url: 'jdbc:postgresql://localhost/erp', user: reader}");
        String source = "{kind: source, name: $ITEMS, table: {connection: $ERP, name: items}, fields: {A: int}}";
        assertThat(names(check(source).needed())).containsExactly("$ERP");

        actAs(Role.MODELER);

        assertThat(check(source).needed()).isEmpty();
        assertThat(check(source).problems()).hasSize(1);
    }
}
