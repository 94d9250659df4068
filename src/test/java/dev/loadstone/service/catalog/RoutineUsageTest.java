package dev.loadstone.service.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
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
        activate(FLOW);
        assertThat(faults(TEXTS.replace(", N: int", ""))).containsExactly("T start:2");
        assertThat(faults(LIBRARY.replace("tidy", "clean"))).containsExactly("T start:1");
    }

    @Test
    void whatARoutineNeedsCannotBeDeleted() {
        activate(FLOW);
        for (ObjectId needed : List.of(store("TEXTS"), new ObjectId(ObjectKind.LIBRARY, Name.of(prefix + "LIB")))) {
            assertThatThrownBy(() -> models.delete(needed))
                    .isInstanceOf(Conflict.class)
                    .hasMessageContaining(prefix + "T");
        }
    }

    @Test
    void aStoreThatOnlyGivesATypeIsNeededButNotRead() {
        String giver = "{kind: store, name: $GIVER, type: master, key: [K], fields: {K: int, $F: char(4)}}";
        String flow = FLOW + "  DATA: text TYPE /bic/oi$f, row TYPE /bic/p$shape.\n  row-n = text+3(1).\n";
        activate(flow, giver, TEXTS.replace("TEXTS", "SHAPE"));

        assertThat(faults(giver.replace("char(4)", "char(3)"))).containsExactly("T start:4");
        assertThat(faults(TEXTS.replace("TEXTS", "SHAPE").replace(", N: int", "")))
                .containsExactly("T start:4");
        assertThat(faults(giver.replace("GIVER", "EARLIER").replace("char(4)", "char(3)")))
                .containsExactly("T start:3");
        assertThat(models.usersOf(store("GIVER"))).containsExactly(transformation());
        assertThat(models.usersOf(store("SHAPE"))).containsExactly(transformation());
        assertThat(models.usesInRoutines(transformation())).doesNotContain(store("GIVER"), store("SHAPE"));

        activate(giver.replace("GIVER", "LATER"));
        models.delete(store("GIVER"));
        assertThatThrownBy(() -> models.delete(store("LATER"))).isInstanceOf(Conflict.class);
    }

    @Test
    void aLibraryThatTakesThePlaceOfABuiltInFunctionBringsItsReads() {
        activate(FLOW + "  CALL FUNCTION 'STRING_LENGTH' EXPORTING string = 'a' IMPORTING length = number.\n");
        assertThat(models.usesInRoutines(transformation())).doesNotContain(store("RATES"));
        String own = """
                kind: library
                name: $OWN
                code: |
                  FUNCTION string_length IMPORTING string TYPE clike EXPORTING length TYPE i.
                    SELECT SINGLE n FROM /bic/p$rates INTO length WHERE k = 1.
                  ENDFUNCTION.
                """;
        activate(TEXTS.replace("TEXTS", "RATES"));
        assertThat(faults(own.replace("string TYPE", "text TYPE"))).contains("T start:3");

        activate(own);
        try {
            assertThat(models.usesInRoutines(transformation())).contains(store("RATES"));
        } finally {
            // The other tests share this model, and expect the built-in function.
            models.delete(transformation());
            models.delete(new ObjectId(ObjectKind.LIBRARY, Name.of(prefix + "OWN")));
        }
    }

    private void activate(String... documents) {
        models.importYaml(String.join("\n---\n", documents).replace("$", prefix));
    }

    private ObjectId store(String name) {
        return new ObjectId(ObjectKind.STORE, Name.of(prefix + name));
    }

    private ObjectId transformation() {
        return new ObjectId(ObjectKind.TRANSFORMATION, Name.of(prefix + "T"));
    }
}
