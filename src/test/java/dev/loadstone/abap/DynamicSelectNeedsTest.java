package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.yaml.ModelYaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Locks, deltas and the order of chains all go by the stores that code needs. */
class DynamicSelectNeedsTest {
    private static final Model MODEL = Model.EMPTY.with(ModelYaml.read("""
            {kind: store, name: 0VENDOR, type: master, key: [K], fields: {K: int}}
            ---
            {kind: store, name: SALES, type: standard, key: [K], fields: {K: int}}
            ---
            {kind: library, name: TABLES, code: "CONSTANTS c_sales TYPE char30 VALUE '/BIC/ASALES7'."}"""));

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            x = '/BI0/PVENDOR'. SELECT COUNT(*) FROM (x).; VENDOR
            x = 'sales'. x = |/BIC/A{ x }00|. SELECT COUNT(*) FROM (x).; SALES
            SELECT COUNT(*) FROM (c_sales).; SALES
            x = `k IN ( SELECT k FROM vendor )`. SELECT COUNT(*) FROM sales WHERE (x).; SALES VENDOR
            x = 'VENDOR'. SELECT COUNT(*) FROM sales WHERE (x).; SALES
            """)
    void theStoresThatLiteralsNameAreRead(String code, String stores) {
        CheckedCode checked = AbapCompiler.checkSnippet("DATA x TYPE string. " + code, MODEL, Buffering.AUTO);

        assertThat(checked.problems()).isEmpty();
        assertThat(checked.needs().used().stream()
                        .filter(id -> id.kind() == ObjectKind.STORE)
                        .map(id -> id.name().id()))
                .containsExactly(stores.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            x = 'SALES'. IF sy-subrc = 0. x = 'VENDOR'. ENDIF. SELECT COUNT(*) FROM (x).; false
            DATA(y) = 'SALES'. SELECT COUNT(*) FROM (y).; false
            DATA y TYPE char30 VALUE 'SALES'. SELECT COUNT(*) FROM (y).; false
            SELECT COUNT(*) FROM (c_sales).; false
            x = to_upper( sy-uname ). SELECT COUNT(*) FROM sales WHERE (x).; false
            x = 'SALES'. x = x && '7'. SELECT COUNT(*) FROM (x).; true
            x = 'SALES'. SELECT SINGLE k FROM sales INTO x. SELECT COUNT(*) FROM (x).; true
            SELECT COUNT(*) FROM (sy-uname).; true
            PERFORM f USING x. FORM f USING t. SELECT COUNT(*) FROM (t). ENDFORM.; true
            """)
    void codeThatComputesATablesNameMayReadAnyStore(String code, boolean readsAny) {
        CheckedCode checked = AbapCompiler.checkSnippet("DATA x TYPE string. " + code, MODEL, Buffering.AUTO);

        assertThat(checked.problems()).isEmpty();
        assertThat(checked.needs().readsAnyStore()).isEqualTo(readsAny);
    }

    @Test
    void aSelectFromAnUnknownPackageIsNoProblem() {
        assertThat(AbapCompiler.checkPasted("""
                SELECT doc, SUM( qty ) AS qty FROM @result_package AS p GROUP BY doc INTO TABLE @DATA(sums).
                LOOP AT sums INTO DATA(sum). WRITE sum-qty. ENDLOOP.""", Model.EMPTY)).isEmpty();
    }

    @Test
    void withoutAServerASelectIsRefused() {
        assertThatThrownBy(() -> AbapCompiler.runSnippet(
                        "DATA rows TYPE TABLE OF i. SELECT COUNT(*) FROM @rows AS r.",
                        Model.EMPTY,
                        SnippetHost.withoutStores("tester")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("needs the server");
    }
}
