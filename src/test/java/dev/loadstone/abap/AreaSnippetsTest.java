package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.abap.query.PrivateAreaStore;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.yaml.ModelYaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected results are model-labelled: they follow the ABAP keyword documentation, and no SAP system made them. */
class AreaSnippetsTest {
    private static final Path FOLDER = Path.of("src/test/resources/abap/areas");
    private static final List<String> STEPS = List.of(
            "READ TABLE t ASSIGNING <r> WITH KEY k = #. IF sy-subrc = 0. <r>-v = <r>-v + 100. ENDIF.",
            "READ TABLE t INTO r WITH KEY v = #. WRITE: / sy-subrc, sy-tabix, r-k.",
            "READ TABLE t ASSIGNING <r> WITH KEY v = #. IF sy-subrc = 0. <r>-v = 7. APPEND # TO <r>-more. ENDIF.",
            "READ TABLE t REFERENCE INTO ref WITH KEY k = #.",
            "IF ref IS BOUND. ref->v = #. ELSE. WRITE / 'gone'. ENDIF.",
            "LOOP AT t ASSIGNING <r> WHERE v = #. <r>-v = 0. ENDLOOP.",
            "LOOP AT t INTO r. IF r-k = #. DELETE t WHERE k = r-k + 1. ENDIF. WRITE r-v. ENDLOOP.",
            "INSERT VALUE #( k = # + 1000 v = # ) INTO TABLE t. WRITE / sy-subrc.",
            "r-v = #. MODIFY t FROM r TRANSPORTING v WHERE k = #.",
            "DELETE t WHERE v = #.",
            "LOOP AT t ASSIGNING <r> WHERE (`v = #`). <r>-v = 1. ENDLOOP.",
            "DELETE ADJACENT DUPLICATES FROM t COMPARING v.",
            "other = t. INSERT VALUE #( k = 5000 ) INTO TABLE other. WRITE / lines( other ).",
            "WRITE / VALUE i( t[ k = # ]-v OPTIONAL ).",
            "EXPORT t = t TO MEMORY ID 'M'. IMPORT t = other FROM MEMORY ID 'M'. WRITE / lines( other ).",
            "test = `v = #`. LOOP AT t ASSIGNING <r> WHERE (test). <r>-v = 1. ENDLOOP.",
            "t = source.",
            "t = source.",
            "t = source.");

    private static Model model = Model.EMPTY;

    @BeforeAll
    static void readModel() throws IOException {
        model = Model.EMPTY.with(ModelYaml.read(Files.readString(FOLDER.resolve("model.yaml"))));
    }

    static Stream<ConformanceCase> cases() throws IOException {
        return Stream.of(Files.readString(FOLDER.resolve("cases.abap")).split("(?m)^\\*=== "))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .map(parts -> new ConformanceCase(parts[0], parts[1]));
    }

    private static String run(String code) {
        return AbapCompiler.runSnippet(code, model, SnippetHost.withoutStores("tester"));
    }

    private static SnippetHost host(PrivateAreaStore areas, long memoryBytes) {
        DataAccess none = statements -> List.of();
        return new SnippetHost(
                "tester",
                ZonedDateTime.now(ZoneOffset.UTC),
                none.withAreas(areas),
                new Budget(Duration.ofMinutes(10), memoryBytes));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void aSnippetGivesWhatAbapGives(ConformanceCase sample) {
        if (sample.failure().isEmpty()) {
            assertThat(run(sample.code()).lines().map(String::strip)).containsExactlyElementsOf(sample.output());
        } else {
            assertThatThrownBy(() -> run(sample.code()))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContainingAll(sample.failure().toArray(String[]::new));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "root->n = 1.",
                "root->set( 1 ).",
                "root->text+1(1) = 'x'.",
                "root->line-v = 1.",
                "CLEAR root->line.",
                "root->pair = VALUE #( a = 1 ).",
                "root->next->n = 1.",
                "root->number->* = 1.",
                "ASSIGN root->n TO FIELD-SYMBOL(<n>). <n> = 1.",
                "ASSIGN COMPONENT 'V' OF STRUCTURE root->line TO FIELD-SYMBOL(<v>). <v> = 1.",
                "DATA(test) = `k = 1`. DELETE root->plain WHERE (test).",
                "DATA(name) = `ROOT->LINE-V`. ASSIGN (name) TO FIELD-SYMBOL(<v>). <v> = 1.",
                "DATA(name) = `N`. ASSIGN root->(name) TO FIELD-SYMBOL(<n>). CLEAR <n>.",
                "DATA(name) = `SET`. CALL METHOD root->(name) EXPORTING value = 1.",
                "FIELD-SYMBOLS <x> TYPE x. ASSIGN root->n TO <x> CASTING. SET BIT 1 OF <x>.",
                "FIELD-SYMBOLS <c> TYPE c. ASSIGN root->text TO <c> CASTING. <c> = 'x'.",
                "DATA v TYPE i. DO 2 TIMES VARYING v FROM root->line-k NEXT root->line-v. v = 9. ENDDO.",
                "DATA(n) = 5. EXPORT n = n TO MEMORY ID 'M'. IMPORT n = root->n FROM MEMORY ID 'M'.",
                "DATA(t) = root->get( ). EXPORT t = t TO MEMORY ID 'M'. IMPORT t = root->plain FROM MEMORY ID 'M'.",
                "DELETE root->plain FROM 1 TO 9 STEP 2.",
                "root->plain = CORRESPONDING #( root->plain FROM root->hashed USING k = v ).",
                "DATA(name) = `V`. SORT root->plain BY (name).",
                "DATA(name) = `V`. MODIFY root->plain FROM root->line TRANSPORTING (name) WHERE (`k = 2`).",
                "DATA(name) = `V`. READ TABLE root->plain INTO root->line INDEX 1 TRANSPORTING (name).",
                "CLEAR root->plain.",
                "root->plain = root->sorted.",
                "APPEND INITIAL LINE TO root->plain.",
                "INSERT VALUE #( k = -1 ) INTO TABLE root->sorted.",
                "INSERT VALUE #( k = -1 ) INTO TABLE root->hashed.",
                "DELETE root->hashed WHERE k = 1.",
                "DELETE root->plain INDEX 1.",
                "DELETE TABLE root->keyed WITH TABLE KEY by_v COMPONENTS v = 1.",
                "SORT root->plain BY v.",
                "SORT root->hashed BY v.",
                "root->plain[ 1 ]-v = 1.",
                "APPEND 1 TO root->plain[ 1 ]-more.",
                "MODIFY root->plain FROM root->line INDEX 1.",
                "LOOP AT root->sorted ASSIGNING FIELD-SYMBOL(<r>). <r>-v = 1. ENDLOOP.",
                "LOOP AT root->keyed REFERENCE INTO DATA(r) USING KEY by_v. r->k = 1. ENDLOOP.",
                "COLLECT root->pair INTO root->pairs.",
                "MOVE-CORRESPONDING root->plain[ 2 ] TO root->line.",
                "SPLIT 'a b' AT space INTO TABLE root->words.",
                "REPLACE 'a' IN TABLE root->words WITH 'b'."
            })
    void aReaderCannotChangeAnInstance(String change) {
        PrivateAreaStore areas = new PrivateAreaStore(null);
        String attach = "DATA(root) = zcl_built=>attach_for_read( )->root. ";
        String before = AbapCompiler.runSnippet(attach + "root->show( ).", model, host(areas, 1 << 30));

        assertThatThrownBy(() -> AbapCompiler.runSnippet(attach + change, model, host(areas, 1 << 30)))
                .hasMessageContaining("shared-memory instance cannot be changed");
        assertThat(AbapCompiler.runSnippet(attach + "root->show( ).", model, host(areas, 1 << 30)))
                .isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "sorted", "hashed", "keyed"})
    void aTableThatAnInstanceHandsOutBehavesLikeACopy(String table) {
        List<String> steps = Stream.concat(
                        STEPS.stream(),
                        switch (table) {
                            case "sorted" -> Stream.of("READ TABLE t INTO r WITH TABLE KEY k = #. WRITE / r-v.");
                            case "keyed" ->
                                Stream.of("SORT t BY v.", "LOOP AT t INTO r USING KEY by_v TO #. WRITE r-k. ENDLOOP.");
                            case "plain" ->
                                Stream.of(
                                        "SORT t BY v DESCENDING.",
                                        "SORT t BY k.",
                                        "LOOP AT t ASSIGNING <r> STEP -2. <r>-v = #. ENDLOOP.",
                                        "DELETE t FROM # TO 12 STEP 5.",
                                        "t = CORRESPONDING #( t FROM root->hashed USING k = v MAPPING v = v EXCEPT k ).");
                            default -> Stream.of("SORT t BY v DESCENDING.", "SORT t BY k.");
                        })
                .toList();
        Random random = new Random(table.hashCode());
        String program =
                "DATA: test TYPE string, t LIKE source, other LIKE source, r LIKE LINE OF t, ref LIKE REF TO r."
                        + " FIELD-SYMBOLS <r> LIKE r. t = source.\n"
                        + IntStream.range(0, 300)
                                .mapToObj(number -> steps.get(random.nextInt(steps.size()))
                                                .replaceAll("#(?!\\()", String.valueOf(1 + random.nextInt(12)))
                                        + " PERFORM show USING t.")
                                .collect(Collectors.joining("\n"))
                        + """
                 PERFORM show USING source.
                FORM show USING rows LIKE source.
                  NEW-LINE.
                  LOOP AT rows INTO DATA(row). WRITE: |{ row-k }:{ row-v }:{ lines( row-more ) }|. ENDLOOP.
                ENDFORM.""";
        String bind = "FIELD-SYMBOLS <source> LIKE root->%1$s. ASSIGN root->%1$s TO <source>.".formatted(table);
        String code = bind + program.replace("source", "<source>");

        assertThat(run("DATA(root) = zcl_built=>attach_for_read( )->root. " + code))
                .isEqualTo(run("DATA(root) = NEW zcl_root( ). root->fill( 40 ). " + code));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain WITH KEY v = 99", "keyed WITH KEY by_v COMPONENTS v = 99"})
    void theIndexesThatReadersBuildCountTowardTheSize(String search) {
        PrivateAreaStore areas = new PrivateAreaStore(null);
        String attach = "DATA(root) = zcl_built=>attach_for_read( 'LARGE' )->root. ";
        AbapCompiler.runSnippet(attach, model, host(areas, 1 << 30));
        AreaContent large = Objects.requireNonNull(areas.own(new InstanceName("ZCL_BUILT", "LARGE")));
        long before = large.bytes();

        AbapCompiler.runSnippet(
                attach + "DO 50 TIMES. READ TABLE root->" + search + " TRANSPORTING NO FIELDS. ENDDO.",
                model,
                host(areas, 1 << 30));

        assertThat(large.bytes()).isGreaterThan(before + 4 * 50_000);
    }

    @Test
    void handingOutReadingAndSortingATableCopiesNoRow() {
        PrivateAreaStore areas = new PrivateAreaStore(null);
        String attach = "DATA(root) = zcl_built=>attach_for_read( 'LARGE' )->root. ";
        AbapCompiler.runSnippet(attach, model, host(areas, 1 << 30));
        AreaContent large = Objects.requireNonNull(areas.own(new InstanceName("ZCL_BUILT", "LARGE")));
        String reader = attach + """
                DATA: many TYPE STANDARD TABLE OF zcl_root=>rows WITH EMPTY KEY, sum TYPE int8.
                DO 20 TIMES. APPEND root->get( ) TO many. ENDDO.
                LOOP AT many ASSIGNING FIELD-SYMBOL(<rows>).
                  SORT <rows> BY k.
                  LOOP AT <rows> INTO DATA(row) WHERE v >= 0. sum += 1. ENDLOOP.
                  READ TABLE <rows> ASSIGNING FIELD-SYMBOL(<row>) WITH KEY k = 7 BINARY SEARCH.
                  <row>-v = -1.
                ENDLOOP.
                WRITE sum.
                """;
        // A large allocation has the memory measured.
        String measured = "DATA(large) = repeat( val = 'x' occ = 1100000 ).";
        assertThat(large.bytes()).isGreaterThan(10_000_000);

        assertThat(AbapCompiler.runSnippet(reader + measured, model, host(areas, 4_000_000)))
                .contains("1000000");
        assertThatThrownBy(() -> AbapCompiler.runSnippet(
                        reader + "DELETE many[ 1 ] INDEX 1." + measured, model, host(areas, 4_000_000)))
                .hasMessageContaining("memory");
    }

    @Test
    void manyThreadsAndProgramsReadOneInstance() throws Exception {
        PrivateAreaStore built = new PrivateAreaStore(null);
        String attach = "DATA(root) = zcl_built=>attach_for_read( 'LARGE' )->root. ";
        AbapCompiler.runSnippet(attach, model, host(built, 1 << 30));
        List<CheckedCode> programs = Stream.generate(
                        () -> AbapCompiler.checkSnippet(attach + """
                        DATA sum TYPE int8.
                        DO 2000 TIMES.
                          sum += root->plain[ k = sy-index ]-v + root->hashed[ k = sy-index ]-v.
                          sum += root->keyed[ KEY by_v v = sy-index MOD 13 ]-v.
                        ENDDO.
                        LOOP AT root->keyed INTO DATA(row) USING KEY by_v WHERE v = 3. sum += row-v. ENDLOOP.
                        WRITE sum.""", model, DtpDefinition.Buffering.AUTO))
                .limit(2)
                .toList();
        List<Callable<String>> readers = IntStream.range(0, 8)
                .<Callable<String>>mapToObj(number -> () ->
                        AbapCompiler.runSnippet(programs.get(number % 2), host(new PrivateAreaStore(built), 1 << 30)))
                .toList();

        try (ExecutorService threads = Executors.newFixedThreadPool(readers.size())) {
            List<Future<String>> sums = threads.invokeAll(readers);
            String alone = AbapCompiler.runSnippet(programs.get(0), host(new PrivateAreaStore(null), 1 << 30));
            for (Future<String> sum : sums) {
                assertThat(sum.get()).isEqualTo(alone);
            }
        }
    }
}
