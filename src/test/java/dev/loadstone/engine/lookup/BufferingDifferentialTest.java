package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.DtpDefinition.Buffering;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random loops of SELECTs give the same output with buffering on and off, however little memory there is. */
class BufferingDifferentialTest {
    private static final String FRAME = """
            TYPES: BEGIN OF ty, doc TYPE n LENGTH 6, grp TYPE c LENGTH 5, day TYPE d, rate TYPE p LENGTH 9 DECIMALS 3, END OF ty.
            DATA: items TYPE STANDARD TABLE OF ty, found LIKE items, item TYPE ty, other TYPE ty, count TYPE i, calls TYPE i.
            DATA: groups TYPE RANGE OF ty-grp, pointer TYPE REF TO ty.
            FIELD-SYMBOLS: <item> TYPE ty, <other> TYPE ty, <field> TYPE any.
            DO 12 TIMES.
              APPEND VALUE #( doc = sy-index * %d MOD 3100 grp = |GR{ sy-index MOD 4 }| day = |{ 20240100 + sy-index * 3 }| rate = sy-index * 8 ) TO items.
            ENDDO.
            LOOP AT items ASSIGNING <item>.
              %s
              WRITE / |{ <item>-doc } { <item>-rate } { item-doc } { item-grp } { item-day } { item-rate } { count } { calls }|.
            ENDLOOP.
            LOOP AT items INTO item. WRITE |{ item-doc }{ item-grp }|. ENDLOOP.
            FORM step CHANGING doc TYPE any.
              calls = calls + 1.
              doc = doc + calls.
            ENDFORM.""";

    private static final List<String> CHANGES = List.of(
            "item = <item>.",
            "item-doc = item-doc + <item>-doc MOD 5.",
            "<item>-doc = <item>-doc + 1.",
            "<item>-grp+2(1) = '1'.",
            "PERFORM step CHANGING <item>-doc.",
            "PERFORM step CHANGING item-doc.",
            "ASSIGN COMPONENT 1 OF STRUCTURE <item> TO <field>. <field> = <field> + 3.",
            "READ TABLE items ASSIGNING <other> INDEX lines( items ). <other>-doc = <other>-doc + 11. item-doc = <other>-doc.",
            "READ TABLE items ASSIGNING <other> WITH KEY grp = <item>-grp. IF sy-subrc = 0. <other>-grp = 'GR0'. ENDIF.",
            "LOOP AT items ASSIGNING <other> WHERE grp = <item>-grp. <other>-doc = <other>-doc + 1. item = <other>. ENDLOOP.",
            "pointer = REF #( <item> ). pointer->doc = pointer->doc + 2. item-doc = pointer->doc.",
            "READ TABLE items REFERENCE INTO pointer INDEX 2. PERFORM step CHANGING pointer->doc. item = pointer->*.",
            "pointer = REF #( item ). ASSIGN pointer->* TO <other>. <other>-doc = <other>-doc + 5.",
            "IF lines( items ) < 15. APPEND item TO items. ENDIF.",
            "IF sy-subrc <> 0. item-doc = 5. ELSE. item-grp = 'GR2'. ENDIF.",
            "CHECK <item>-doc MOD 7 <> 0.",
            "TRY. item-doc = 900 / ( <item>-doc MOD 3 ). CATCH cx_sy_zerodivide. CLEAR item. ENDTRY.",
            "APPEND VALUE #( sign = COND #( WHEN calls MOD 2 = 0 THEN 'I' ELSE 'E' ) option = 'CP' low = <item>-grp ) TO groups.");

    private static final List<String> CONDITIONS = List.of(
            "grp = 'GR1'",
            "grp = 'GR2'",
            "grp = #-grp",
            "grp <> #-grp",
            "grp IN groups",
            "grp LIKE #-grp",
            "grp IN ('GR0', 'GR2')",
            "day <= #-day",
            "day = #-day",
            "day > '20240110'",
            "rate >= #-rate",
            "next < #-doc",
            "( grp = 'GR0' OR rate < #-rate )",
            "NOT day BETWEEN '20240105' AND #-day",
            "doc IN ( SELECT doc FROM head WHERE mat <> '000001' )");

    private static final List<String> SELECTS = List.of(
            "SELECT SINGLE rate FROM cond INTO <item>-rate WHERE ?.",
            "SELECT SINGLE next grp FROM cond INTO (item-doc, item-grp) WHERE ?.",
            "SELECT SINGLE * FROM cond INTO CORRESPONDING FIELDS OF item WHERE ?.",
            "SELECT day FROM cond INTO item-day UP TO 2 ROWS WHERE ? ORDER BY day DESCENDING. WRITE item-day. ENDSELECT.",
            "SELECT COUNT(*) FROM cond INTO count WHERE ?.",
            "SELECT SUM( rate ) MIN( day ) FROM cond INTO (item-rate, item-day) WHERE ?.",
            "SELECT day MAX( rate ) AS rate FROM cond INTO CORRESPONDING FIELDS OF TABLE found WHERE ? GROUP BY day.",
            "SELECT DISTINCT doc FROM cond INTO TABLE found WHERE ?.",
            "SELECT doc grp FROM cond INTO TABLE found UP TO calls ROWS WHERE ?.",
            "SELECT grp day FROM cond INTO CORRESPONDING FIELDS OF TABLE found FOR ALL ENTRIES IN items WHERE ?.");

    private static final List<String> OTHER_STORES = List.of(
            "SELECT SINGLE mat FROM head INTO item-doc WHERE doc = #-doc.",
            "SELECT SINGLE m~price INTO item-rate FROM head AS h JOIN /bi0/pmat AS m ON m~mat = h~mat WHERE h~doc = #-doc.",
            "SELECT SINGLE l~weight INTO item-rate FROM head AS h LEFT JOIN log AS l ON l~mat = h~mat WHERE h~doc = #-doc.",
            "SELECT SINGLE unit FROM /bic/qemp INTO item-grp WHERE id = calls AND datefrom <= #-day AND dateto >= #-day.",
            "SELECT qty FROM both INTO count WHERE grp = #-grp(1) OR grp = 'A'. WRITE count. ENDSELECT.");

    private static final String SHOW = " WRITE |{ sy-subrc }/{ sy-dbcnt }/{ sy-tabix }|."
            + " LOOP AT found INTO other. WRITE |{ other-doc }{ other-grp }{ other-day }{ other-rate }|. ENDLOOP. CLEAR found.";

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void bufferingChangesNoResult(int seed) {
        String code = randomCode(seed);
        String expected = Snippets.run(code, Buffering.OFF).output();

        for (SharedBuffers memory :
                List.of(new SharedBuffers(1 << 26), new SharedBuffers(0), new SharedBuffers(0, 3_000, 1 << 26))) {
            assertThat(Snippets.run(code, Buffering.AUTO, memory).output())
                    .as(code)
                    .isEqualTo(expected);
        }
    }

    /** Otherwise the comparison above would pass without any buffer. */
    @Test
    void bufferingSavesMostQueriesOfTheseLoops() {
        List<String> loops = IntStream.range(0, 10)
                .mapToObj(BufferingDifferentialTest::randomCode)
                .toList();

        assertThat(queries(loops, Buffering.AUTO)).isPositive().isLessThan(queries(loops, Buffering.OFF) / 2);
    }

    private static long queries(List<String> loops, Buffering buffering) {
        return loops.stream()
                .mapToLong(code -> Snippets.run(code, buffering).queries())
                .sum();
    }

    private static String randomCode(int seed) {
        Random random = new Random(seed * 7919L);
        String body = Stream.generate(() -> random.nextBoolean() ? pick(CHANGES, random) : select(random) + SHOW)
                .limit(7)
                .collect(Collectors.joining("\n"));
        return FRAME.formatted(1 + random.nextInt(900), body);
    }

    private static String select(Random random) {
        String statement = pick(random.nextInt(5) == 0 ? OTHER_STORES : SELECTS, random);
        String where = Stream.concat(
                        Stream.of(random.nextInt(6) == 0 ? "( doc = #-doc OR doc = 7 )" : "doc = #-doc"),
                        Stream.generate(() -> pick(CONDITIONS, random)).limit(random.nextInt(3)))
                .collect(Collectors.joining(" AND "));
        String source = statement.contains("ENTRIES") ? "items" : pick(List.of("<item>", "<item>", "item"), random);
        return statement.replace("?", where).replace("#", source);
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
