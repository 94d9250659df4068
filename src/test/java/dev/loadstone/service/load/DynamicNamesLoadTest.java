package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** Where names that a routine has in variables meet the model. */
class DynamicNamesLoadTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";

    @AfterEach
    void deleteFlows(@Autowired Catalog catalog) {
        deleteOwnFlows(catalog);
    }

    @Test
    void aCallByNameNeedsEachLibraryThatItMayRunAndWhatThoseRead() {
        model(
                source("$PIN", FIELDS),
                store("$P", "standard", "K", FIELDS),
                link("$PIN", "$P", "", ""),
                """
                kind: library
                name: $ONE
                code: |
                  FUNCTION z$price1 IMPORTING $key TYPE i EXPORTING price TYPE i.
                    SELECT SINGLE v FROM $p INTO price WHERE k = $key.
                  ENDFUNCTION.""",
                source("$IN", FIELDS),
                store("$S", "standard", "K", FIELDS),
                link("$IN", "$S", """
                rules:
                  V:
                    routine: |
                      DATA(name) = to_upper( |z$price{ SOURCE_FIELDS-v }| ).
                      CALL FUNCTION name EXPORTING $key = SOURCE_FIELDS-k IMPORTING price = RESULT.""", ""));
        model("""
                kind: library
                name: $TWO
                code: FUNCTION z$price2 IMPORTING $key TYPE i EXPORTING price TYPE i. price = - $key. ENDFUNCTION.""");
        stage("$PIN", "K,V", "1,70");
        load("$P");
        stage("$IN", "K,V", "1,1", "2,2");
        load("$S");

        assertThat(rows("$S")).containsExactly("1,70", "2,-2");
        assertThat(admin().delete(own("/model/library/$TWO")).expect(409).detail())
                .contains(own("$S"));
        model("{kind: library, name: $TWO, code: FORM $unused. ENDFORM.}");
        admin().delete(own("/model/library/$TWO")).expect(200);
    }

    @Test
    void aDescriptionSpellsAFieldAsTheModelDoes() {
        model(
                source("$IN", "0PLANT:int /BIC/ZFOO:int ZBAR:int"),
                store("$S", "write-optimized", "", "NAMES:char(60)"),
                link("$IN", "$S", """
                rules:
                  NAMES:
                    routine: |
                      DATA(type) = CAST cl_abap_structdescr( cl_abap_typedescr=>describe_by_data( SOURCE_FIELDS ) ).
                      LOOP AT type->components INTO DATA(part) TO 3.
                        ASSIGN COMPONENT part-name OF STRUCTURE SOURCE_FIELDS TO FIELD-SYMBOL(<value>).
                        RESULT = |{ RESULT }{ part-name }={ <value> };|.
                      ENDLOOP.""", ""));
        stage("$IN", "PLANT,ZFOO,ZBAR", "1,2,3");
        load("$S");

        assertThat(rows("$S")).containsExactly("PLANT=1;/BIC/ZFOO=2;ZBAR=3;");
    }

    @Test
    void aTableIsCreatedFilledAndSearchedByNames() {
        model(
                source("$PIN", FIELDS),
                store("$P", "standard", "K", FIELDS),
                link("$PIN", "$P", "", ""),
                source("$IN", FIELDS),
                store("$S", "standard", "K", FIELDS),
                link("$IN", "$S", """
                end: |
                  DATA: rows TYPE REF TO data, table TYPE string VALUE '/BIC/A$P00', key TYPE string VALUE 'K'.
                  FIELD-SYMBOLS <rows> TYPE STANDARD TABLE.
                  CREATE DATA rows TYPE STANDARD TABLE OF (table).
                  ASSIGN rows->* TO <rows>.
                  SELECT * FROM (table) INTO TABLE <rows>.
                  SORT <rows> BY (key).
                  DATA(condition) = `v = 0`.
                  DELETE RESULT_PACKAGE WHERE (condition).
                  LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                    READ TABLE <rows> ASSIGNING FIELD-SYMBOL(<row>) WITH KEY (key) = <result_fields>-k BINARY SEARCH.
                    CHECK sy-subrc = 0.
                    DATA(name) = `<ROW>-V`.
                    ASSIGN (name) TO FIELD-SYMBOL(<value>).
                    <result_fields>-v = <value>.
                  ENDLOOP.""", "package-size: 2"));
        stage("$PIN", "K,V", "3,30", "1,10");
        load("$P");
        stage("$IN", "K,V", "1,1", "2,2", "3,3", "4,0");
        load("$S");

        assertThat(rows("$S")).containsExactly("1,10", "2,2", "3,30");
    }

    @Test
    void aCounterThatOnlyADynamicNameReachesSpansThePackages() {
        model(source("$IN", FIELDS), store("$S", "standard", "K", FIELDS), link("$IN", "$S", """
                global-2: DATA counter TYPE i.
                rules:
                  V:
                    routine: |
                      DATA(name) = `COUN` && `TER`.
                      ASSIGN (name) TO FIELD-SYMBOL(<count>).
                      <count> = <count> + 1.
                      RESULT = <count>.""", "package-size: 1"));
        stage("$IN", "K,V", "1,0", "2,0", "3,0", "4,0");
        load("$S");

        assertThat(rows("$S")).containsExactly("1,1", "2,2", "3,3", "4,4");
    }
}
