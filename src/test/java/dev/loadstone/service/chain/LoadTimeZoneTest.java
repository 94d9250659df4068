package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class LoadTimeZoneTest extends WarehouseTest {
    private static final String TRANSFORMATION = """
            kind: transformation
            name: $CLOCK
            source: $IN
            target: $T
            end: |
              DATA: start TYPE timestamp, now TYPE timestamp, local TYPE timestamp.
              LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                start = p_r_request->get_tstmp_start( ).
                CONVERT DATE sy-datum TIME sy-uzeit INTO TIME STAMP local TIME ZONE sy-zonlo.
                ASSERT local = start.
                GET TIME.
                GET TIME STAMP FIELD now.
                CONVERT DATE sy-datlo TIME sy-timlo INTO TIME STAMP local TIME ZONE sy-zonlo.
                ASSERT start <= local AND cl_abap_tstmp=>subtract( tstmp1 = now tstmp2 = local ) BETWEEN 0 AND 600.
                <result_fields>-zone = sy-zonlo.
                <result_fields>-east = sy-tzone.
                IF <result_fields>-k = 0. <result_fields>-zone = |{ now MOD 1000000 }|. ENDIF.
              ENDLOOP.
            """;

    @BeforeEach
    void defineALoadThatReadsTheClock() {
        model(
                source("$IN", "K:int"),
                store("$T", "standard", "K", "K:int ZONE:char(6) EAST:int"),
                TRANSFORMATION,
                "{kind: dtp, name: $T, transformation: $CLOCK}");
    }

    @ParameterizedTest
    @CsvSource({"Asia/Tokyo, JAPAN, 32400", "Pacific/Kiritimati, UTC+14, 50400", "Pacific/Marquesas, LOCAL, -34200"})
    void aChainsLoadAndItsSimulationTakeTheChainsZone(String zone, String name, int secondsEast) {
        model("{kind: chain, name: $C, loads: [$T], time-zone: " + zone + "}");
        stage("$IN", "K", "1");

        JsonNode run = post("/chains/$C/runs?wait=true", "{}").expect(200).json();

        assertThat(rows("$T")).containsExactly("1," + name + "," + secondsEast);
        JsonNode again = post("/dtps/$T/simulations", "{'request': " + run.at("/steps/0/request") + ", 'package': 1}")
                .expect(200)
                .json();
        assertThat(again.findValuesAsString("ZONE")).contains(name);
    }

    @Test
    void aKeptTestNamesItsMoment() {
        model(TRANSFORMATION + """
                tests:
                  SUMMER:
                    at: "2024-07-01T14:30:00"
                    time-zone: Europe/Berlin
                    input: [{K: "0"}, {K: "1"}]
                    expected: [{ZONE: "123000"}, {ZONE: CET, EAST: "3600"}]
                """);

        assertThat(post("/test-runs?names=$CLOCK", "{}").expect(200).json().findValuesAsString("passed"))
                .containsExactly("true");
        assertThat(admin().get(own("/model?names=$CLOCK")).expect(200).text()).contains("time-zone: Europe/Berlin");
    }
}
