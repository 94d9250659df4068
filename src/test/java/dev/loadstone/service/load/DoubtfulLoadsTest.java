package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** A green request says when a lookup or filter has probably not done what was meant. */
class DoubtfulLoadsTest extends WarehouseTest {
    private static final String READS = """
            lookups: {M: {store: $M, match: {K: K}}}
            rules: {V: {lookup: M.V}}
            end: |
              LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                SELECT SINGLE v FROM $m INTO <result_fields>-v WHERE k = <result_fields>-k.
                SELECT SINGLE v FROM $s INTO <result_fields>-v WHERE k = <result_fields>-k.
              ENDLOOP.""";

    private static List<String> warnings(JsonNode request) {
        return request.get("messages")
                .valueStream()
                .filter(message -> message.get("type").asString().equals("W"))
                .map(message -> message.get("where").asString() + ": "
                        + message.get("text").asString())
                .toList();
    }

    @Test
    void aLookupOrSelectThatFindsNothingInAWholeRequestIsAWarning() {
        model(
                source("$M_IN", "K:char(10) V:int"),
                store("$M", "master", "K", "K:char(10) V:int"),
                link("$M_IN", "$M"),
                source("$IN", "K:char(10)"),
                store("$S", "write-optimized", "", "K:char(10) V:int"),
                link("$IN", "$S", READS, "package-size: 1"));
        stage("$M_IN", "K,V", "0000004711,5");
        load("$M");

        stage("$IN", "K", "4711", "4712");
        assertThat(warnings(load("$S")))
                .satisfiesExactly(
                        lookup -> assertThat(lookup)
                                .startsWith(own("lookups.M: The lookup M found no row of $M in 2 reads")),
                        select -> assertThat(select).startsWith(own("end: The SELECT found no row of $M")));

        stage("$IN", "K", "4713", "0000004711");
        assertThat(warnings(load("$S"))).as("one package finds a row").isEmpty();
        assertThat(warnings(load("$S"))).as("there is nothing to look up").isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"int, 4711", "char(10), 4711", "char(18) alpha, 4711", "char(7) alpha, 0004711", "numc(12), 4711"})
    void aZeroPaddedKeyIsFoundByEveryTypeThatTheCheckAccepts(String type, String written) {
        model(
                "{kind: source, name: $M_IN, file: {}, fields: {K: char(10) alpha, V: int}}",
                "{kind: store, name: $M, type: master, key: [K], fields: {K: char(10) alpha, V: int}}",
                link("$M_IN", "$M"),
                "{kind: source, name: $IN, file: {}, fields: {K: %s}}".formatted(type),
                store("$S", "write-optimized", "", "V:int"),
                link("$IN", "$S", "lookups: {M: {store: $M, match: {K: K}}}\nrules: {V: {lookup: M.V}}", ""));
        stage("$M_IN", "K,V", "0000004711,5");
        load("$M");
        stage("$IN", "K", written);

        assertThat(warnings(load("$S"))).isEmpty();
        assertThat(rows("$S")).containsExactly("5");
    }

    @Test
    void aReversedRangeOfAFilterRoutineIsAWarning() {
        model(source("$IN", "K:int"), store("$S", "write-optimized", "", "K:int"), link("$IN", "$S", "", """
                filter:
                  K:
                    routine: |
                      APPEND VALUE #( sign = 'I' option = 'BT' low = '9' high = '1' ) TO l_t_range."""));
        stage("$IN", "K", "5");

        assertThat(warnings(load("$S"))).singleElement().asString().contains("filter.K", "from '9' to '1' is empty");
    }

    @Test
    void datesAsPeopleWriteThemMeanTheSameInFiltersLookupsConstantsPartitionsAndDeletions() {
        model(
                source("$IN", "DAY:date"),
                store("$M", "master", "DAY", "DAY:date"),
                link("$IN", "$M"),
                store(
                        "$S",
                        "write-optimized",
                        "",
                        "DAY:date FIRST:date DUE:date",
                        "partitions: {field: DAY, parts: {P: [{from: 1.2.2024, to: 29-Feb-2024}]}}"),
                link("$IN", "$S", """
                        lookups: {M: {store: $M, where: {DAY: [{from: 2.2.2024}]}}}
                        rules: {FIRST: {lookup: M.DAY}, DUE: {constant: 12/31/2024}}""", "filter: {DAY: [{from: 01.02.2024, to: 2/29/2024}]}"));
        stage("$IN", "DAY", "20240102", "20240201", "20240229", "20240301");
        load("$M");
        load("$S");

        post("/stores/$S/deletions", "{'where': {'DAY': ['01/02/2024']}}").expect(422);
        post("/stores/$S/deletions", "{'where': {'DAY': ['01.02.2024']}}").expect(200);

        assertThat(rows("$S")).containsExactly("2024-02-29,2024-02-29,2024-12-31");
    }
}
