package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimetableTest {
    private static Timetable berlin(String schedule) {
        return new Timetable(new ChainDefinition(
                Name.of("C"), "", List.of(), Map.of(), schedule, LocalTime.of(6, 0), ZoneId.of("Europe/Berlin")));
    }

    private static List<String> runs(String schedule, String after, int count) {
        Timetable timetable = berlin(schedule);
        return Stream.iterate(
                        Instant.parse(after), time -> timetable.runAfter(time).orElseThrow())
                .skip(1)
                .limit(count)
                .map(Instant::toString)
                .toList();
    }

    @Test
    void aTimeThatTheClocksSkipComesAnHourLater() {
        assertThat(runs("30 2 * * *", "2025-03-29T00:00:00Z", 3))
                .containsExactly("2025-03-29T01:30:00Z", "2025-03-30T01:30:00Z", "2025-03-31T00:30:00Z");
    }

    @Test
    void aTimeThatTheClocksRepeatComesOnce() {
        assertThat(runs("30 2 * * *", "2025-10-25T12:00:00Z", 2))
                .containsExactly("2025-10-26T00:30:00Z", "2025-10-27T01:30:00Z");
        assertThat(runs("30 2 * * *", "2025-10-26T01:10:00Z", 1)).containsExactly("2025-10-27T01:30:00Z");
    }

    @Test
    void dayAndWeekdayAreAlternativesAsInCron() {
        assertThat(runs("0 12 15 * MON", "2025-01-10T00:00:00Z", 3))
                .containsExactly("2025-01-13T11:00:00Z", "2025-01-15T11:00:00Z", "2025-01-20T11:00:00Z");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SUN-THU | 5 6 7 8 9 12 13",
                "sun-thu | 5 6 7 8 9 12 13",
                "0-4 | 5 6 7 8 9 12 13",
                "7-4 | 5 6 7 8 9 12 13",
                "FRI-MON | 5 6 10 11 12 13 17",
                "SAT-SUN | 5 11 12 18 19 25 26",
                "6-0 | 5 11 12 18 19 25 26",
                "SUN-SAT | 5 6 7 8 9 10 11",
                "SUN-THU/2,SAT | 5 7 9 11 12 14 16"
            })
    void aRangeOfWeekdaysMayBeginWithSundayOrPassIt(String weekdays, String daysOfJanuary) {
        assertThat(runs("0 12 * * " + weekdays, "2025-01-05T00:00:00Z", 7))
                .map(time -> time.substring(8, 10).replaceFirst("^0", ""))
                .containsExactly(daysOfJanuary.split(" ", -1));
    }

    @Test
    void aScheduleThatCannotComeIsRefused() {
        assertThatThrownBy(() -> berlin("0 0 2 * * *")).hasMessageContaining("five fields");
        assertThatThrownBy(() -> berlin("0 25 * * *"))
                .isInstanceOf(InvalidValue.class)
                .hasMessageContaining("25");
        assertThatThrownBy(() -> berlin("0 2 30 2 *"))
                .isInstanceOf(InvalidValue.class)
                .hasMessageContaining("never comes");
        assertThatThrownBy(() -> berlin("*/0 a b c d")).isInstanceOf(InvalidValue.class);
    }

    @Test
    void anEveningRunIsDueTheNextMorning() {
        assertThat(berlin("0 22 * * *").deadlineAfter(Instant.parse("2025-01-10T21:00:00Z")))
                .contains(Instant.parse("2025-01-11T05:00:00Z"));
    }

    @Test
    void aDayThatTheScheduleLeavesOutHasNoDeadline() {
        Timetable weekdays = berlin("0 2 * * 1-5");

        assertThat(weekdays.expectedFrom(Instant.parse("2025-01-10T05:00:00Z")))
                .contains(Instant.parse("2025-01-10T01:00:00Z"));
        assertThat(weekdays.expectedFrom(Instant.parse("2025-01-11T05:00:00Z"))).isEmpty();
    }
}
