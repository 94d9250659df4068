package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.service.chain.Timetable;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chain's schedule, deadline and time zone, and the next runs that they give. */
final class ChainTimes extends Div {
    private static final int PREVIEWED = 5;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("EEE yyyy-MM-dd HH:mm", Locale.ENGLISH);

    private final Div upcoming = new Div();
    private @Nullable String schedule;
    private @Nullable LocalTime deadline;
    private @Nullable ZoneId zone;

    ChainTimes(Inputs inputs, ChainDefinition chain) {
        schedule = chain.schedule();
        deadline = chain.deadline();
        zone = chain.timeZone();
        TextField cron = inputs.text(
                "Schedule", Objects.toString(schedule, ""), typed -> schedule = typed.isBlank() ? null : typed.strip());
        cron.setPlaceholder("Only by hand");
        cron.setHelperText("0 2 * * * is every night at 02:00: minute, hour, day, month, weekday.");
        TextField due = inputs.text(
                "Deadline",
                Objects.toString(deadline, ""),
                typed -> deadline = typed.isBlank() ? null : ChainDefinition.parseDeadline(typed.strip()));
        due.setValueChangeMode(ValueChangeMode.ON_CHANGE);
        due.setPlaceholder("None");
        due.setHelperText("Such as 06:00. A chain that is not green by then is late.");
        ComboBox<ZoneId> zones = inputs.timeZone(zone, chosen -> zone = chosen);
        zones.setPlaceholder("The server's: " + ZoneId.systemDefault());
        addClassName("stack");
        add(
                new Panel("Times", "", Inputs.grid(inputs.at(Place.of("schedule"), cron), due, zones)),
                new Panel("Next runs", "", upcoming));
    }

    void preview(ChainDefinition chain) {
        upcoming.removeAll();
        try {
            Timetable timetable = new Timetable(chain);
            Stream.iterate(
                            timetable.runAfter(Instant.now()),
                            Optional::isPresent,
                            run -> run.flatMap(timetable::runAfter))
                    .flatMap(Optional::stream)
                    .limit(PREVIEWED)
                    .forEach(run -> upcoming.add(new Div(TIME.format(run.atZone(chain.zone()))
                            + timetable
                                    .deadlineAfter(run)
                                    .map(due -> ", due by " + TIME.format(due.atZone(chain.zone())))
                                    .orElse(""))));
            upcoming.add(Layouts.muted(
                    chain.schedule() == null
                            ? "None: the chain runs when someone starts it."
                            : "In the time zone " + chain.zone() + "."));
        } catch (InvalidValue fault) {
            upcoming.add(Layouts.muted(fault.getMessage() + "."));
        }
    }

    @Nullable
    String schedule() {
        return schedule;
    }

    @Nullable
    LocalTime deadline() {
        return deadline;
    }

    @Nullable
    ZoneId zone() {
        return zone;
    }
}
