package dev.loadstone.service.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeAdviceTest {
    private static final Model MODEL = Model.EMPTY.with(
            ModelYaml.read(
                    "{kind: store, name: MAT, type: master, key: [MAT], fields: {MAT: int, GRP: char(4), KIND: char(1)}, indexes: {BY_KIND: {fields: [KIND]}}}"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            select-in-loop            | DO 9 TIMES. SELECT SINGLE grp FROM mat INTO <f>-grp WHERE mat = n. ENDDO.
            select-in-loop            | DO 9 TIMES. PERFORM a. ENDDO. FORM a. PERFORM b. ENDFORM. FORM b. SELECT SINGLE grp FROM mat INTO <f>-grp WHERE mat = n. PERFORM a. ENDFORM.
                                      | PERFORM a. FORM a. SELECT SINGLE grp FROM mat INTO <f>-grp WHERE mat = n. ENDFORM.
            select-in-loop            | DO 9 TIMES. me->a( ). ENDDO. METHOD a. SELECT SINGLE grp FROM mat INTO <f>-grp WHERE mat = n. ENDMETHOD.
            select-in-loop            | keys = VALUE #( FOR k IN keys ( z=>a( k ) ) ). CLASS z IMPLEMENTATION. METHOD a. b( ). ENDMETHOD. METHOD b. SELECT SINGLE grp FROM mat INTO <f>-grp WHERE mat = n. ENDMETHOD. ENDCLASS.
            select-in-loop            | DO 9 TIMES. z=>get( )->a( ). ENDDO. CLASS z IMPLEMENTATION. METHOD i~a. SELECT SINGLE grp FROM mat INTO <f>-grp WHERE mat = n. ENDMETHOD. ENDCLASS.
                                      | DO 9 TIMES. y=>a( ). ENDDO. CLASS z IMPLEMENTATION. METHOD a. SELECT SINGLE grp FROM mat INTO <f>-grp WHERE mat = n. ENDMETHOD. ENDCLASS.
                                      | DO 9 TIMES. IF plain[] IS INITIAL. SELECT mat FROM mat INTO TABLE plain WHERE grp = 'G1'. ENDIF. ENDDO.
            linear-read               | DO 9 TIMES. PERFORM a. ENDDO. FORM a. READ TABLE plain TRANSPORTING NO FIELDS WITH KEY mat = k. ENDFORM.
            unguarded-for-all-entries | CHECK z=>other IS NOT INITIAL. SELECT mat FROM mat INTO TABLE plain FOR ALL ENTRIES IN z=>keys WHERE mat = z=>keys-mat.
                                      | SELECT SINGLE grp FROM mat INTO row->grp WHERE mat = n.
                                      | SELECT SINGLE grp FROM mat INTO RESULT+2(4) WHERE mat = n.
            select-star               | SELECT * FROM mat INTO TABLE plain.
            missing-index             | SELECT mat FROM /bic/pmat INTO TABLE plain WHERE grp = g AND objvers = 'A'.
                                      | SELECT mat FROM mat INTO TABLE plain WHERE grp = g AND kind = k.
                                      | SELECT mat FROM mat INTO TABLE plain WHERE grp = 'G1'.
            unguarded-for-all-entries | SELECT mat FROM mat INTO TABLE plain FOR ALL ENTRIES IN keys WHERE mat = keys-mat.
            unguarded-for-all-entries | CHECK keys IS NOT INITIAL. DELETE keys WHERE a = b. SELECT mat FROM mat INTO TABLE plain FOR ALL ENTRIES IN keys WHERE mat = keys-mat.
                                      | IF keys[] IS NOT INITIAL. SELECT mat FROM mat INTO TABLE plain FOR ALL ENTRIES IN keys WHERE mat = keys-mat. ENDIF.
                                      | IF lines( keys ) = 0. RETURN. ENDIF. SELECT mat FROM mat INTO TABLE plain FOR ALL ENTRIES IN keys WHERE mat = keys-mat.
            linear-read               | LOOP AT keys INTO k. READ TABLE plain TRANSPORTING NO FIELDS WITH KEY mat = k. ENDLOOP.
            linear-read               | LOOP AT keys INTO k. IF line_exists( plain[ mat = k ] ). ENDIF. ENDLOOP.
                                      | LOOP AT keys INTO k. READ TABLE hashed TRANSPORTING NO FIELDS WITH KEY mat = k. ENDLOOP.
            nested-loop               | LOOP AT keys INTO k. LOOP AT plain INTO p WHERE mat = k. ENDLOOP. ENDLOOP.
                                      | LOOP AT keys INTO k. LOOP AT plain INTO p FROM n. ENDLOOP. ENDLOOP.
            binary-search-unsorted    | SORT plain BY grp mat. READ TABLE plain TRANSPORTING NO FIELDS WITH KEY mat = 1 BINARY SEARCH.
            binary-search-unsorted    | SORT plain BY mat DESCENDING. READ TABLE plain TRANSPORTING NO FIELDS WITH KEY mat = 1 BINARY SEARCH.
                                      | SORT plain BY mat grp. READ TABLE plain TRANSPORTING NO FIELDS WITH KEY mat = 1 BINARY SEARCH.
            unchecked-subrc           | READ TABLE hashed INTO p WITH KEY mat = 1. g = p-grp.
                                      | READ TABLE hashed INTO p WITH KEY mat = 1. IF sy-subrc = 0. g = p-grp. ENDIF.
                                      | CLEAR p. READ TABLE hashed INTO p WITH KEY mat = 1. g = p-grp.
            filter-earlier            | DELETE SOURCE_PACKAGE WHERE mat > 10 OR grp <> 'G1'.
            filter-earlier            | LOOP AT SOURCE_PACKAGE ASSIGNING <f>. IF <f>-grp = 'G1'. DELETE SOURCE_PACKAGE. ENDIF. ENDLOOP.
                                      | DELETE SOURCE_PACKAGE WHERE mat > 10 AND grp <> 'G1'.
                                      | DELETE SOURCE_PACKAGE WHERE mat > limit.
            """)
    void aRoutineGetsExactlyItsAdvice(String code, String routine) {
        List<StatementSite> sites =
                StatementSite.allOf(ModelYaml.read("""
                kind: transformation
                name: T
                source: MAT
                target: MAT
                global: |
                  TYPES ty_plain TYPE TABLE OF mat.
                  DATA: plain TYPE ty_plain, hashed TYPE HASHED TABLE OF mat WITH UNIQUE KEY mat.
                start: |
                """ + routine.indent(2)).get(0));

        assertThat(Advisor.inCode(MODEL, sites, MODEL.store(Name.of("MAT")).fields()))
                .map(advice -> Words.of(advice.code()))
                .isEqualTo(Stream.ofNullable(code).toList());
    }

    @Test
    void onlyALargeStoreWithAPeriodInItsKeyIsWorthPartitioning() {
        StoreDefinition cube = (StoreDefinition)
                ModelYaml.read("{kind: store, name: C, type: cube, key: [CALYEAR], fields: {CALYEAR: numc(4), V: int}}")
                        .get(0);

        assertThat(StoreAdvice.partitionCandidate(cube, 9_000_000).orElseThrow().fix())
                .contains("CALYEAR");
        assertThat(StoreAdvice.partitionCandidate(cube, 9_000)).isEmpty();
        assertThat(StoreAdvice.partitionCandidate(MODEL.store(Name.of("MAT")), 9_000_000))
                .isEmpty();
    }
}
