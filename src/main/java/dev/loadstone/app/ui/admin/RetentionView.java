package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.load.retention.Cleanup;
import dev.loadstone.service.load.retention.Retention;
import dev.loadstone.service.load.retention.RetentionSettings;
import jakarta.annotation.security.RolesAllowed;
import java.util.stream.Stream;

@Route(value = "retention", layout = MainLayout.class)
@PageTitle("Retention · Loadstone")
@RolesAllowed("ADMIN")
@NavigationEntry(
        section = NavigationEntry.Section.ADMINISTRATION,
        label = "Retention",
        icon = VaadinIcon.ARCHIVE,
        order = 70)
public class RetentionView extends Screen {
    private static final int MOST_SHOWN = 14;

    private final transient Retention retention;
    private final transient Background background;
    private final IntegerField packages = days(
            "Package detail",
            "The timeline and figures of each package. A request keeps its totals, lookups and messages.");
    private final IntegerField files = days(
            "Staged files",
            "Counted from when the last delta took the file. Files that a full load or the reload of a partition reads are kept.");
    private final IntegerField history = days(
            "Change logs and before images",
            "What a delta has yet to take is kept. The rows of the store are never touched.");
    private final Grid<Cleanup> cleanups = new Grid<>();

    public RetentionView(Retention retention, Background background) {
        this.retention = retention;
        this.background = background;
        scrollAsWhole();
        RetentionSettings settings = retention.settings();
        packages.setValue(settings.packageDays());
        files.setValue(settings.fileDays());
        history.setValue(settings.historyDays());
        GridColumns.time(cleanups, "Ended", Cleanup::endedAt).setFlexGrow(1);
        GridColumns.number(cleanups, "Packages", each -> Formats.count(each.packages()));
        GridColumns.number(cleanups, "Files", each -> Formats.count(each.files()));
        GridColumns.number(cleanups, "Rows of history", each -> Formats.count(each.historyRows()))
                .setWidth("10rem");
        cleanups.setSelectionMode(Grid.SelectionMode.NONE);
        cleanups.setAllRowsVisible(true);
        cleanups.addClassName("short-list");
        cleanups.setEmptyStateText("There has been no clean-up yet.");
        cleanups.setItems(retention.cleanups(MOST_SHOWN));
        Div fields = new Div(packages, files, history);
        fields.addClassName("retention-fields");
        add(
                new PageHeader(
                                "Retention",
                                "Old detail is removed every day at " + Retention.DAILY_AT + ", server time.")
                        .actions(
                                Buttons.plain("Clean up now", this::askToCleanUp), Buttons.primary("Save", this::save)),
                new Panel(
                        "Keep for",
                        "",
                        fields,
                        new Callout(
                                Tone.NEUTRAL,
                                "A request can no longer be rolled back once its staged files or its before images are removed.")),
                new Panel("Removed", "", cleanups));
    }

    private static IntegerField days(String label, String explanation) {
        IntegerField field = new IntegerField(label, "For ever");
        field.setSuffixComponent(new Span("days"));
        field.setHelperText(explanation);
        field.setClearButtonVisible(true);
        return field;
    }

    private RetentionSettings typed() {
        if (Stream.of(packages, files, history).anyMatch(IntegerField::isInvalid)) {
            throw new Refusal("A retention is a whole number of days, or empty for ever.");
        }
        return new RetentionSettings(packages.getValue(), files.getValue(), history.getValue());
    }

    private void save() {
        retention.change(typed());
        Notices.success("The retention is saved.");
    }

    private void askToCleanUp() {
        RetentionSettings settings = typed();
        new Confirmation("Clean up now?", "Save and clean up", () -> {
                    retention.change(settings);
                    background.run(
                            retention::apply,
                            done -> {
                                cleanups.setItems(retention.cleanups(MOST_SHOWN));
                                Notices.success("The clean-up has ended.");
                            },
                            failure -> Notices.failure(failure.message()));
                })
                .text("What is older than these settings allow is removed. This cannot be undone.")
                .destructive()
                .open();
    }
}
