package dev.loadstone.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.model.yaml.ParsedModel;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelCheckerTest {
    private static final Model ACTIVE = Model.EMPTY.with(ModelYaml.read("""
            {kind: connection, name: ERP, url: "jdbc:postgresql://localhost/erp"}
            ---
            {kind: source, name: IN, file: {}, fields: {K: int, DAY: date, X: char(1)}, appended: [X]}
            ---
            {kind: store, name: OUT, type: standard, key: [K], fields: {K: int, DAY: date}}
            ---
            {kind: store, name: TEXTS, type: master, key: [K], fields: {K: char(4)}}
            ---
            {kind: store, name: ALL, type: union, of: [OUT]}
            ---
            {kind: transformation, name: T, source: IN, target: OUT, rules: {DAY: DAY}}
            ---
            {kind: dtp, name: D, transformation: T, filter: {DAY: [2024-01-31]}}
            """));

    private final ModelChecker checker = new ModelChecker(List.of());

    private List<String> faults(String... documents) {
        return checker.check(ACTIVE, ModelYaml.parse(String.join("\n---\n", documents))).stream()
                .map(problem -> problem.object() + " " + problem.where())
                .toList();
    }

    @Test
    void aSoundModelHasNoProblems() {
        assertThat(checker.check(Model.EMPTY, ParsedModel.of(ACTIVE.all()))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kind: library, name: a-b                                                         | name
            kind: library                                                                    | name
            kind: source, name: OUT, file: {}, fields: {A: int}                              | name
            kind: connection, name: C, url: localhost                                        | url
            kind: connection, name: C, url: "jdbc:postgresql://h/d?password=x"               | url
            kind: connection, name: C, url: "jdbc:mysql://u:x@h/d"                           | url
            kind: connection, name: C, url: "jdbc:x", password-env: a b                      | password-env
            kind: source, name: S, file: {}, key: [A]                                        | fields
            kind: source, name: S, file: {}, fields: {0A: int, /BIC/A: int}                  | fields./BIC/A
            kind: source, name: S, file: {}, fields: {RECORD: int}                           | fields.RECORD
            kind: source, name: S, file: {encoding: utf 9}, fields: {A: int}                 | file.encoding
            kind: source, name: S, file: {separator: ab}, fields: {A: int}                   | file.separator
            kind: source, name: S, file: {decimal: x}, fields: {A: int}                      | file.decimal
            kind: source, name: S, table: {connection: NO, name: t}, fields: {A: int}        | table.connection
            kind: source, name: S, table: {connection: ERP, name: t, delta-field: B}, fields: {A: int} | table.delta-field
            kind: store, name: S, type: standard, fields: {A: int}                           | key
            kind: store, name: S, type: cube, key: [B], fields: {A: date}                    | key
            kind: store, name: S, type: cube, key: [A], fields: {A: int, B: numc(2)}         | fields.B
            kind: store, name: S, type: cube, key: [A], fields: {A: int, B: integer}         | fields.B
            kind: store, name: S, type: mastr, key: [A], fields: {A: int, B: int}, time-dependent: [B] | type
            kind: store, name: S, type: standard, key: [A], fields: {A: int, RECORDMODE: char(1)}      | fields.RECORDMODE
            kind: store, name: S, type: master, key: [A], fields: {A: int, DATETO: date, B: int}, time-dependent: [B] | fields.DATETO
            kind: store, name: S, type: master, key: [A], fields: {A: int}, time-dependent: [A]        | time-dependent
            kind: store, name: S, type: cube, key: [A], fields: {A: int}, indexes: {I: {fields: [A], unique: true}} | indexes.I
            kind: store, name: S, type: cube, key: [A], fields: {A: int, B: int}, partitions: {field: B, parts: {P: [1]}} | partitions.field
            kind: store, name: S, type: master, key: [A], fields: {A: int, B: int}, indexes: {I: {fields: [B], unique: true}}, partitions: {field: A, parts: {P: [1]}} | indexes.I
            kind: store, name: S, type: union, of: [OUT, TEXTS]                              | of
            kind: store, name: S, type: union, of: [S]                                       | of
            kind: store, name: S, type: union, of: [OUT], key: [K]                           | key
            kind: transformation, name: S, target: OUT                                       | source
            kind: dtp, name: S, transformation: T, workers: 0                                | workers
            kind: dtp, name: S, transformation: T, filter: {DAY: [never]}                    | filter.DAY
            kind: dtp, name: S, transformation: T, filter: {DAY: []}                         | filter.DAY
            kind: dtp, name: S, transformation: T, filter: {DAY: [{}]}                       | filter.DAY
            kind: dtp, name: S, transformation: T, filter: {DAY: [{from: "", to: ""}]}       | filter.DAY
            kind: dtp, name: S, transformation: T, filter: {K: [1, {not: {from: 9, to: 1}}]} | filter.K
            kind: dtp, name: S, transformation: T, filter: {K: [{pattern: ""}]}              | filter.K
            kind: dtp, name: S, transformation: T, filter: {DAY: [{pattern: "*.2024"}]}      | filter.DAY
            kind: dtp, name: S, transformation: T, filter: {DAY: [01/02/2024]}               | filter.DAY
            kind: dtp, name: S, transformation: T, filter: {DAY: {routine: ""}}              | filter.DAY
            kind: transformation, name: S, source: IN, target: OUT, lookups: {L: {store: OUT, where: {K: [{from: 9, to: 1}]}}} | lookups.L
            kind: transformation, name: S, source: IN, target: OUT, lookups: {L: {store: OUT, where: {K: [x]}}} | lookups.L
            kind: dtp, name: S, transformation: T, filter: {X: [A]}                          | filter.X
            kind: dtp, name: S, transformation: T, semantic-key: [NO]                        | semantic-key
            kind: dtp, name: S, transformaton: T                                             | transformaton
            """)
    void oneFaultIsOneProblem(String document, String where) {
        assertThat(checker.check(ACTIVE, ModelYaml.parse("{" + document + "}")))
                .extracting(problem -> problem.where().toString())
                .containsExactly(where);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kind: library, name: L, code: [A]                                     | invalid-yaml
            kind: dtp, name: S, transformaton: T                                  | unknown-key
            kind: transformation, name: S, target: OUT                            | missing
            kind: source, name: OUT, file: {}, fields: {A: int}                   | duplicate
            kind: library, name: a-b                                              | invalid-name
            kind: dtp, name: S, transformation: T, workers: 0                     | invalid-value
            kind: dtp, name: S, transformation: NO                                | unknown-name
            kind: store, name: S, type: union, of: [OUT, TEXTS]                   | type-mismatch
            kind: store, name: S, type: union, of: [OUT], key: [K]                | not-allowed
            kind: store, name: S, type: master, key: [A], fields: {A: char(2000)} | limit-exceeded
            kind: connection, name: C, url: "jdbc:mysql://u:x@h/d"                | password-in-model
            """)
    void aProblemHasTheCodeOfItsKind(String document, String code) {
        assertThat(checker.check(ACTIVE, ModelYaml.parse("{" + document + "}")))
                .extracting(problem -> Words.of(problem.code()))
                .containsExactly(code);
    }

    @Test
    void aFaultyFieldHidesNoProblemWhoseWordsHappenToSpellItsName() {
        assertThat(faults("{kind: store, name: S, type: standard, fields: {A: integer}}"))
                .containsExactlyInAnyOrder("S fields.A", "S key");
    }

    @Test
    void usingAFaultyObjectIsNoFaultButTheUsersOwnFaultsAreFound() {
        assertThat(faults(
                        "{kind: dtp, name: D, transformation: T, workers: 99, filter: {DAY: [20240131]}}",
                        "{kind: transformation, name: T, source: IN, target: OUT, rules: {K: NOSUCH, DAY: {field: DAY, time: calyear}}}",
                        "{kind: source, name: IN, file: {}, fields: {K: int, DAY: dat}}"))
                .containsExactly("D workers", "T rules.K", "IN fields.DAY");
    }

    @Test
    void anObjectOfUnknownShapeBlamesNoUser() {
        assertThat(faults("{kind: store, name: OUT, type: standard, key: [K]}")).containsExactly("OUT fields");
        assertThat(faults(
                        "{kind: stor, name: NEW}",
                        "{kind: transformation, name: T2, source: IN, target: NEW}",
                        "{kind: dtp, name: D2, transformation: T2}"))
                .containsExactly("NEW kind");
    }

    @Test
    void problemsComeInTheOrderOfTheirLines() {
        assertThat(faults("{kind: dtp, name: S, semantic-key: [NO], mode: x, workers: 0, transformation: T}"))
                .containsExactly("S semantic-key", "S mode", "S workers");
    }

    @Test
    void whatUsesAChangedObjectIsCheckedAgain() {
        assertThat(faults("{kind: source, name: IN, file: {}, fields: {K: int}}"))
                .containsExactly("T rules.DAY", "D filter.DAY");
    }

    @Test
    void aCheckFromAboveAddsProblemsAndUses() {
        ObjectId texts = new ObjectId(ObjectKind.STORE, Name.of("TEXTS"));
        ModelChecker withRoutines = new ModelChecker(List.of(new ObjectCheck() {
            @Override
            public List<Problem> problems(Model model, Definition definition) {
                return needs(model, definition).used().isEmpty()
                                || model.find(texts).equals(ACTIVE.find(texts))
                        ? List.of()
                        : List.of(Problem.of(ProblemCode.SYNTAX, definition.name(), Place.of("end"), "Rechecked"));
            }

            @Override
            public ImplicitDependencies needs(Model model, Definition definition) {
                return definition.kind() == ObjectKind.TRANSFORMATION
                        ? new ImplicitDependencies(Set.of(texts), Set.of(), List.of())
                        : ImplicitDependencies.NONE;
            }
        }));
        withRoutines.check(
                ACTIVE.without(texts),
                ModelYaml.parse(
                        ModelYaml.write(ACTIVE.without(texts).all()) + "---\n{kind: source, name: FAULTY, file: {}}"));
        assertThat(withRoutines.usage().usersOf(ACTIVE, texts))
                .map(ObjectId::toString)
                .containsExactly("transformation T");
        assertThat(withRoutines.check(
                        ACTIVE,
                        ModelYaml.parse("{kind: store, name: TEXTS, type: master, key: [K], fields: {K: int}}")))
                .extracting(problem -> problem.where().toString())
                .containsExactly("end");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int            | char(10)       | false
            int8           | string         | false
            dec(9,2)       | char(10) alpha | false
            char(18) alpha | char(10)       | false
            date           | numc(6)        | false
            numc(6)        | date           | false
            int            | char(10) alpha | true
            char(10)       | int            | true
            char(18) alpha | char(10) alpha | true
            char(10) alpha | char(10)       | true
            date           | numc(8)        | true
            """)
    void aLookupBetweenTypesThatCannotMatchIsAProblem(String inSource, String inStore, boolean sound) {
        List<Problem> problems = checker.check(ACTIVE, ModelYaml.parse("""
                {kind: source, name: S, file: {}, fields: {C: "%s"}}
                ---
                {kind: store, name: M, type: write-optimized, fields: {C: "%s"}}
                ---
                {kind: transformation, name: S, source: S, target: OUT, lookups: {L: {store: M, match: {C: C}}}}
                """.formatted(inSource, inStore)));

        assertThat(problems)
                .extracting(problem -> Words.of(problem.code()) + " " + problem.where())
                .isEqualTo(sound ? List.of() : List.of("type-mismatch lookups.L"));
    }

    @Test
    void aLookupThatOnlyTheCheckRefusesCanStillBeRun() {
        Definition active = ModelYaml.read(
                        "{kind: transformation, name: S, source: IN, target: OUT, lookups: {L: {store: TEXTS, match: {K: K}, where: {K: [{}]}}}}")
                .getFirst();

        assertThat(checker.check(ACTIVE, ParsedModel.of(List.of(active)))).hasSize(2);
        assertThat(TransformationPlanner.plan(ACTIVE, (TransformationDefinition) active)
                        .problems())
                .isEmpty();
    }
}
