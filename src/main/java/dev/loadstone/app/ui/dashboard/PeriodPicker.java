package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.QueryParameters;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.service.dashboard.TimeSpan;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Chooses a period, which lives in the address: {@code period=7d}, or {@code from=2024-01-01&to=2024-01-31}. */
final class PeriodPicker extends Div {
    private static final Choice DEFAULT = Choice.MONTH;
    private static final LocalDate EARLIEST = LocalDate.of(1970, 1, 1);
    private static final LocalDate LATEST = LocalDate.of(9999, 12, 31);

    enum Choice {
        DAY("24h", "Last 24 hours", 1),
        WEEK("7d", "Last 7 days", 7),
        MONTH("30d", "Last 30 days", 30),
        QUARTER("90d", "Last 90 days", 90),
        YEAR("1y", "Last year", 365),
        DATES("", "Between dates", 0);

        private final String code;
        private final String label;
        private final int days;

        Choice(String code, String label, int days) {
            this.code = code;
            this.label = label;
            this.days = days;
        }
    }

    private final Select<Choice> choice = new Select<>();
    private final DatePicker from = datePicker("From");
    private final DatePicker to = datePicker("To");

    PeriodPicker(Runnable onChoice) {
        choice.setItems(Choice.values());
        choice.setItemLabelGenerator(each -> each.label);
        choice.setAriaLabel("Period");
        choice.setWidth("9rem");
        choice.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                onChoice.run();
            }
        });
        for (DatePicker day : List.of(from, to)) {
            day.addValueChangeListener(change -> {
                if (change.isFromClient()) {
                    keepInOrder(day, change.getOldValue());
                    onChoice.run();
                }
            });
        }
        addClassName("row");
        add(choice, from, to);
    }

    /** Shows the period of the address, and returns it. */
    TimeSpan read(QueryParameters address) {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        Optional<LocalDate> first = address.getSingleParameter("from").map(PeriodPicker::date);
        Optional<LocalDate> last = address.getSingleParameter("to").map(PeriodPicker::date);
        boolean byDates = first.isPresent() || last.isPresent();
        Choice chosen = byDates
                ? Choice.DATES
                : address.getSingleParameter("period").map(PeriodPicker::preset).orElse(DEFAULT);
        choice.setValue(chosen);
        to.setValue(last.orElse(today));
        from.setValue(first.orElse(to.getValue().minusDays(byDates ? DEFAULT.days : chosen.days)));
        from.setVisible(byDates);
        to.setVisible(byDates);
        return byDates ? TimeSpan.ofDays(from.getValue(), to.getValue()) : TimeSpan.last(Duration.ofDays(chosen.days));
    }

    QueryParameters parameters() {
        return choice.getValue() == Choice.DATES
                ? QueryParameters.simple(new TreeMap<>(Map.of(
                        "from", from.getValue().toString(), "to", to.getValue().toString())))
                : QueryParameters.of("period", choice.getValue().code);
    }

    /** The day that was not touched gives way. */
    private void keepInOrder(DatePicker changed, LocalDate before) {
        if (changed.isEmpty()
                || changed.getValue().isBefore(EARLIEST)
                || changed.getValue().isAfter(LATEST)) {
            changed.setValue(before);
        } else if (to.getValue().isBefore(from.getValue())) {
            LocalDate day = changed.getValue();
            from.setValue(day);
            to.setValue(day);
        }
    }

    private static Choice preset(String code) {
        List<Choice> presets = Arrays.stream(Choice.values())
                .filter(each -> each != Choice.DATES)
                .toList();
        return presets.stream()
                .filter(each -> each.code.equals(code))
                .findFirst()
                .orElseThrow(() -> new InvalidValue(
                        code,
                        "is not one of "
                                + presets.stream().map(each -> each.code).collect(Collectors.joining(", "))));
    }

    private static LocalDate date(String text) {
        LocalDate date;
        try {
            date = LocalDate.parse(text);
        } catch (DateTimeParseException fault) {
            throw new InvalidValue(text, "is no date, such as 2024-01-31");
        }
        if (date.isBefore(EARLIEST) || date.isAfter(LATEST)) {
            throw new InvalidValue(text, "is not between " + EARLIEST + " and " + LATEST);
        }
        return date;
    }

    private static DatePicker datePicker(String label) {
        DatePicker picker = new DatePicker();
        picker.setAriaLabel(label);
        picker.setWidth("8.25rem");
        picker.setI18n(
                new DatePicker.DatePickerI18n().setDateFormat("yyyy-MM-dd").setFirstDayOfWeek(1));
        return picker;
    }
}
