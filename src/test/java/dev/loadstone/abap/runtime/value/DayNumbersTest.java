package dev.loadstone.abap.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DayNumbersTest {
    @Property(tries = 2000, seed = "5")
    void aDayNumberSurvivesBeingADate(@ForAll int number) {
        int days = Math.floorMod(number, 3_652_060) + 1;
        assertThat(DayNumbers.ofDate(DayNumbers.toDate(days))).isEqualTo(days);
    }

    @Test
    void theGregorianCalendarFollowsTheJulianOneWithoutAGap() {
        assertThat(DayNumbers.toDate(DayNumbers.ofDate("15821004") + 1L)).isEqualTo("15821015");
        assertThat(DayNumbers.toDate(1)).isEqualTo("00010102");
        assertThat(DayNumbers.toDate(3_652_060)).isEqualTo("99991231");
    }
}
