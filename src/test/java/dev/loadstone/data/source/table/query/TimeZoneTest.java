package dev.loadstone.data.source.table.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.Loads;
import dev.loadstone.data.source.table.Erp;
import dev.loadstone.data.source.table.delta.TableDeltaBase;
import dev.loadstone.model.problem.Refusal;
import java.sql.SQLException;
import javax.sql.rowset.RowSetMetaDataImpl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TimeZoneTest extends TableDeltaBase {
    @ParameterizedTest
    @EnumSource(Erp.Kind.class)
    void aMomentBecomesADateOrATimeOnlyInAKnownZone(Erp.Kind kind) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("""
                    CREATE TABLE u (k int, m timestamp with time zone);
                    INSERT INTO u VALUES (1, '2023-12-31 23:30:00+00'), (2, '2024-07-01 12:00:00+00'), (3, '9999-12-31 23:59:59+00');
                    CREATE TABLE t AS SELECT k, m AS d, m AS n, m AS c, m AS whole FROM u""");
            for (String field : new String[] {"D: date", "N: numc(8)", "C: time"}) {
                source("name: t", "", field);
                assertThatThrownBy(() -> loads.full("IN", 9))
                        .isInstanceOf(Refusal.class)
                        .hasMessageContaining("time-zone");
            }
            source("name: t, time-zone: Europe/Berlin", "K", "K: int, D: date, N: numc(8), C: time, WHOLE: numc(14)");

            assertThat(loads.full("IN", 9).rows())
                    .containsExactly(
                            "1 2024-01-01 20240101 00:30:00 20231231233000",
                            "2 2024-07-01 20240701 14:00:00 20240701120000",
                            "3 9999-12-31 99991231 23:59:59 99991231235959");
            assertThat(delta(Loads.only("D", "2024-01-01")).rows())
                    .singleElement()
                    .asString()
                    .startsWith("1 ");
            assertThat(delta(Loads.only("D", "2023-12-31")).rows()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"-155, datetimeoffset", "-101, TIMESTAMP WITH TIME ZONE", "-102, TIMESTAMP WITH LOCAL TIME ZONE"})
    void theZonedTypesOfSqlServerAndOracleAreMoments(int code, String name) throws SQLException {
        RowSetMetaDataImpl types = new RowSetMetaDataImpl() {
            @Override
            public int getColumnType(int column) {
                return code;
            }
        };
        types.setColumnCount(1);
        types.setColumnTypeName(1, name);

        assertThat(SourceColumn.of("AT", "AT", types, 1).kind()).isEqualTo(SourceColumn.Kind.ZONED_TIMESTAMP);
    }
}
