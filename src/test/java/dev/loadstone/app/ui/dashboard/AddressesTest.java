package dev.loadstone.app.ui.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.vaadin.flow.component.datepicker.DatePicker;
import dev.loadstone.testing.ScreenTest;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressesTest extends ScreenTest {
    @Test
    void aChosenDayGoesIntoTheAddressAndTakesTheOtherWithIt() {
        open("costs?from=2024-01-10&to=2024-01-20");
        assertThat(text()).contains("Nothing to rank");

        LocatorJ._setValue(LocatorJ._find(DatePicker.class).get(0), LocalDate.of(2024, 2, 1), true);

        assertThat(currentPath()).contains("from=2024-02-01", "to=2024-02-01");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "costs?period=ever | is not one of 24h, 7d, 30d, 90d, 1y",
                "costs?from=31.01.2024 | is no date",
                "costs?to=0001-01-01 | is not between",
                "costs?from=2024-02-01&to=2024-01-01 | before it begins",
                "trends?dtp=NOWHERE | Not found",
                "compare?b=x | is no request number",
                "compare?a=999999999&b=999999999 | Not found",
                "compare | Choose two requests"
            })
    void aFaultyAddressSaysWhatIsWrong(String path, String cause) {
        open(path);

        assertThat(text()).contains(cause);
    }
}
