package dev.loadstone.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelYamlTest {
    private static final String EVERY_SETTING = """
            kind: connection
            name: ERP
            url: "jdbc:postgresql://localhost/erp"
            user: reader
            password-env: ERP_PASSWORD
            ---
            kind: library
            name: TOOLS
            code: |
              FORM nothing.

              ENDFORM.
            ---
            kind: source
            name: FILE
            description: Sales by day
            file: {encoding: UTF-16, separator: "\\t", decimal: ",", date-order: DMY, empty-as: ["NULL", N/A], sheet: "*", quotes: false, totals: skip}
            fields:
              DOC: char(10) alpha
            ---
            kind: source
            name: ITEMS
            table: {connection: ERP, name: erp.items, delta-field: CHANGED, safety-interval: 60, time-zone: Europe/Berlin}
            key: [DOC]
            fields:
              DOC: char(10)
              CHANGED: int8
              /BIC/FLAG: char(1)
            appended: [/BIC/FLAG]
            exit: |-
              DELETE c_t_data WHERE doc = ''.
            ---
            kind: store
            name: 0MATERIAL
            type: master
            key: [ID]
            fields:
              ID: numc(4)
              PRICE: dec(15,2)
            time-dependent: [PRICE]
            indexes:
              BY_PRICE: {fields: [PRICE, ID], unique: true}
            partitions:
              field: ID
              parts:
                LOW: [{to: "0010"}, "12"]
                REST: others
            ---
            kind: store
            name: ALL
            type: union
            of: [A, B]
            ---
            kind: transformation
            name: T
            source: ITEMS
            target: SALES
            lookups:
              MAT:
                store: 0MATERIAL
                match: {ID: DOC}
                where:
                  PRICE: [{not: "0"}]
                key-date: POSTED
                latest: {DAY: POSTED}
                on-miss: skip
                strategy: shared
            rules:
              A: DOC
              B: {constant: "0010"}
              C: {lookup: MAT.DAY, time: calweek}
              D: {formula: "QTY * 2", aggregation: sum}
              E:
                routine: |
                  RESULT = 1.
                aggregation: max
              F: {initial: true}
              G: {no-update: true}
              H: {field: POSTED, time: calmonth}
            groups:
              Q1:
                A: {constant: "1"}
              Q2: {}
            global-2: |
              DATA n TYPE i.
            start: |
              CLEAR n.
            ---
            kind: dtp
            name: D
            transformation: T
            mode: full
            package-size: 10
            workers: 1
            filter:
              DOC: [A, {from: B, to: C}, {pattern: "D*"}, {not: {pattern: "DX+"}}]
              POSTED:
                routine: |
                  CLEAR l_t_range.
            semantic-key: [DOC]
            errors: {handling: stack, limit: 5}
            buffering: "off"
            """;

    private static List<Problem> problems(String text) {
        return ModelYaml.parse(text).problems();
    }

    @Test
    void everySettingIsWrittenAsItWasRead() {
        assertThat(ModelYaml.write(ModelYaml.read(EVERY_SETTING))).isEqualTo(EVERY_SETTING);
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        assertThat(ModelYaml.read("\uFEFF" + EVERY_SETTING.replace("\n", "\r\n")))
                .isEqualTo(ModelYaml.read(EVERY_SETTING));
    }

    @Test
    void defaultsAreLeftOut() {
        String spelledOut = """
                {"kind": "dtp", "format": 1, "name": "D", "description": null, "transformation": "T", "mode": "delta",
                 "workers": 3, "package-size": 50000, "errors": {"handling": "stop", "limit": 100}, "engine": "embedded"}
                ---
                """;
        assertThat(ModelYaml.write(ModelYaml.read(spelledOut))).isEqualTo("kind: dtp\nname: D\ntransformation: T\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0010", "NO", "1.10", "null", "2024-01-31", "1e3", "0x1F", "12:30:00"})
    void aValueIsTheTextAsTyped(String value) {
        Definition read = ModelYaml.read("kind: transformation\nname: T\nrules:\n  A:\n    constant: " + value)
                .get(0);
        assertThat(((TransformationDefinition) read).rules().values())
                .containsExactly(Rule.of(new Rule.Constant(value)));
    }

    @Test
    void allFaultsAreFoundOnceEach() {
        List<Problem> problems = problems("""
                kind: store
                name: S
                type: standrd
                feilds: {A: chr(1), B: dec(15,2), C: int}
                ---
                kind: transformation
                name: T
                rules:
                  A: {konstant: 1}
                  0A: B
                  C: {lookup: X}
                """);
        assertThat(problems)
                .extracting(Problem::object, problem -> problem.where().toString())
                .containsExactlyInAnyOrder(
                        tuple("S", "type"),
                        tuple("S", "feilds"),
                        tuple("S", "fields.A"),
                        tuple("S", "fields.B"),
                        tuple("T", "rules.A"),
                        tuple("T", "rules.0A"),
                        tuple("T", "rules.C"));
        assertThat(problems.get(0).message()).contains("'feilds'", "is fields", "line 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {kind: chain, name: C, load: [A]}                | nearest known one is loads
            {kind: dtp, name: D, engine: flink}              | spark
            {kind: dtp, name: D, format: 2, future: 1}       | not format 2
            {kind: dtp, name: D, workers: many}              | is not a number
            {kind: dtp, name: D, mode: full, mode: delta}    | given twice
            {kind: dtp, name: D, filter: {A: {from: 1}}}     | is a list
            {kind: source, name: S, file: {}, table: {}}     | not both
            {name: D}                                        | kind is missing
            [a, b]                                           | must hold keys
            """)
    void aFaultIsNamed(String text, String message) {
        assertThat(problems(text))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(message);
    }

    @Test
    void anObjectMayBeDefinedOnlyOnce() {
        assertThat(problems("{kind: library, name: 0L}\n---\n{kind: library, name: l}"))
                .hasSize(1);
    }

    @Test
    void aPasswordIsRefusedAndNotRepeated() {
        assertThatThrownBy(() -> ModelYaml.read("{kind: connection, name: C, url: u, password: secret}"))
                .hasMessageContaining("password-env")
                .hasMessageNotContaining("secret");
    }

    @Test
    void brokenSyntaxIsRefusedWithItsLine() {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> ModelYaml.read("kind: store\nname: S\n\tkey: [A]"));
        assertThat(refusal.problems()).extracting(Problem::line).containsExactly(3);
    }

    @Test
    void textPastALimitIsRefused() {
        StringBuilder doubling = new StringBuilder("a0: &a0 [" + "x".repeat(1000) + "]\n");
        for (int level = 1; level < 16; level++) {
            doubling.append("a%d: &a%d [*a%d, *a%d]\n".formatted(level, level, level - 1, level - 1));
        }
        for (String text : List.of(
                "#\n".repeat(ModelYaml.MAX_CHARACTERS),
                "x".repeat(ModelYaml.MAX_LINE_LENGTH + 1),
                "[".repeat(10_000),
                "&self [*self]",
                doubling.toString())) {
            assertThatThrownBy(() -> ModelYaml.parse(text))
                    .isInstanceOf(Refusal.class)
                    .hasMessageMatching("(?i).*(limit|max).*");
        }
    }

    @Property(tries = 1500, seed = "1")
    void anyTextComesBackExactly(@ForAll("texts") String text) {
        Name name = Name.of("A");
        List<Definition> model = List.of(
                new LibraryDefinition(name, text, text),
                new TransformationDefinition(
                        name,
                        "",
                        name,
                        Name.of(text),
                        Map.of(),
                        Map.of(name, Rule.of(new Rule.Constant(text)), Name.of("F"), Rule.of(new Rule.Formula(text))),
                        Map.of(name, Map.of(Name.of(text), new Rule(new Rule.Routine(text), Aggregation.SUM))),
                        Map.of(RoutineKind.END, text),
                        Map.of(
                                name,
                                new KeptTest(
                                        KeptTest.DEFAULT_TIME.plusSeconds(61).atZone(ZoneId.of("Asia/Tokyo")),
                                        List.of(Map.of(name, text), Map.of()),
                                        Map.of(name, List.of(Map.of(name, text))),
                                        List.of(),
                                        List.of(2)))),
                new DtpDefinition(
                        name,
                        "",
                        name,
                        DtpDefinition.Mode.FULL,
                        1,
                        1,
                        Map.of(
                                name,
                                new DtpDefinition.FixedFilter(
                                        Selection.of(new Selection.Value(text), new Selection.Range(text, null)))),
                        List.of(),
                        DtpDefinition.ErrorHandling.STOP,
                        1,
                        DtpDefinition.Buffering.AUTO,
                        DtpDefinition.Engine.SPARK,
                        DtpDefinition.Repeat.REPLACE,
                        DtpDefinition.BeforeImages.BW));
        assertThat(ModelYaml.read(ModelYaml.write(model))).isEqualTo(model);
    }

    @Property(tries = 500, seed = "2")
    void damagedTextGivesProblemsAndNoCrash(@ForAll Random random, @ForAll("texts") String noise) {
        int from = random.nextInt(EVERY_SETTING.length() - 20);
        String damaged = new StringBuilder(EVERY_SETTING)
                .replace(from, from + random.nextInt(20), noise)
                .toString();
        try {
            String written = ModelYaml.write(ModelYaml.parse(damaged).definitions());
            assertThat(ModelYaml.write(ModelYaml.parse(written).definitions())).isEqualTo(written);
        } catch (Refusal refusal) {
            assertThat(refusal.problems()).hasSize(1);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> awkward = Arbitraries.of(
                "\n", "\n", " ", " ", "\t", "\r", "---", "...", "#", ": ", "\"", "'", "\\", "null", "~", "a", "0", "-",
                "[", "{", ",", "|", "&", "*", "\u0085", "\u2028", "\uFEFF", "\0", "😀", "\u00A0");
        return Arbitraries.frequencyOf(
                        Tuple.of(9, awkward), Tuple.of(1, Arbitraries.strings().ofMaxLength(3)))
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }
}
