package dev.loadstone.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.Conflict;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.testing.ApplicationTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** What routines need counts like what objects declare. */
class RoutineUsageTest extends ApplicationTest {
    private static final String LIBRARY = "{kind: library, name: $LIB, code: 'FORM $tidy. ENDFORM.'}";
    private static final String SOURCE =
            "{kind: source, name: $IN, file: {}, fields: {A: int}, exit: 'CLEAR c_t_data.'}";
    private static final String TEXTS = "{kind: store, name: $TEXTS, type: master, key: [K], fields: {K: int, N: int}}";
    private static final String FLOW = String.join("\n---\n", LIBRARY, SOURCE, TEXTS, """
            {kind: store, name: $OUT, type: write-optimized, fields: {A: int}}
            ---
            kind: transformation
            name: $T
            source: $IN
            target: $OUT
            start: |
              PERFORM $tidy.
              SELECT SINGLE n FROM /bic/p$texts INTO @DATA(number) WHERE k = 1.
            """);

    @Autowired
    private ModelService models;

    private final String prefix = unique("");

    private List<String> faults(String yaml) {
        return models.preview(yaml.replace("$", prefix)).problems().stream()
                .map(problem -> problem.object().replace(prefix, "") + " " + problem.where() + ":" + problem.line())
                .toList();
    }

    @Test
    void aFaultInWhatARoutineNeedsIsOneProblem() {
        assertThat(faults(FLOW.replace("ENDFORM", "CLEAR nothing. ENDFORM"))).containsExactly("LIB code:1");
        assertThat(faults(FLOW.replace("ENDFORM", "IF . ENDFORM")))
                .allMatch(fault -> fault.startsWith("LIB"))
                .isNotEmpty();
        assertThat(faults(FLOW.replace("CLEAR c_t_data", "CLEAR nothing"))).containsExactly("IN exit:1");
        assertThat(faults(FLOW.replace("N: int", "N: integer"))).containsExactly("TEXTS fields.N:1");
        assertThat(faults(FLOW.replace("type: master", "type: mastr"))).containsExactly("TEXTS type:1");
    }

    @Test
    void aChangeThatBreaksARoutineIsRefusedWithItsLine() {
        models.importYaml(FLOW.replace("$", prefix));
        assertThat(faults(TEXTS.replace(", N: int", ""))).containsExactly("T start:2");
        assertThat(faults(LIBRARY.replace("tidy", "clean"))).containsExactly("T start:1");
    }

    @Test
    void whatARoutineNeedsCannotBeDeleted() {
        models.importYaml(FLOW.replace("$", prefix));
        for (ObjectId needed : List.of(
                new ObjectId(ObjectKind.STORE, Name.of(prefix + "TEXTS")),
                new ObjectId(ObjectKind.LIBRARY, Name.of(prefix + "LIB")))) {
            assertThatThrownBy(() -> models.delete(needed))
                    .isInstanceOf(Conflict.class)
                    .hasMessageContaining(prefix + "T");
        }
    }
}
