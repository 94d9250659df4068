package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import dev.loadstone.app.ui.monitor.MessagePanel;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.StepRows;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A simulation's result: a tab for each step, then the target, the messages and the figures. */
final class ResultTabs extends Div {
    private final transient Simulation simulation;
    private final Tabs tabs = new Tabs();
    private final Map<Tab, Supplier<Component>> contents = new HashMap<>();
    private final Map<String, Tab> titles = new HashMap<>();
    private final Map<Tab, StepRows> steps = new LinkedHashMap<>();
    private final Div content = Layouts.fill(Layouts.stack());
    private transient Consumer<LoadMessage> onMessage = message -> {};

    ResultTabs(Simulation simulation) {
        this.simulation = simulation;
        tabs.setAutoselect(false);
        for (StepRows step : simulation.result().steps()) {
            if (matters(step)) {
                boolean expert = step.step() == PackageStep.RULES
                        && simulation.load().plan().definition().has(RoutineKind.EXPERT);
                steps.put(
                        addTab(
                                expert ? "Expert" : Formats.word(step.step()),
                                step.rows().size(),
                                () -> new StepPanel(step, simulation.input(), message -> onMessage.accept(message))),
                        step);
            }
        }
        if (simulation.result().output() != null) {
            addTab("Target", simulation.target().changes().size(), () -> new TargetPanel(simulation.target()));
        }
        if (!simulation.messages().isEmpty()) {
            addTab("Messages", simulation.messages().size(), this::messages);
        }
        addTab(
                "Time and lookups",
                -1,
                () -> new FiguresPanel(simulation.result().figures()));
        tabs.addSelectedChangeListener(change -> {
            content.removeAll();
            content.add(Layouts.fill(Objects.requireNonNull(contents.get(change.getSelectedTab()))
                    .get()));
        });
        Div bar = Layouts.row(Layouts.fill(tabs));
        bar.addClassName("tab-bar");
        addClassName("stack");
        add(bar, content);
    }

    /** A step without a routine has a tab only if something happened in it. */
    private boolean matters(StepRows step) {
        return StepRows.doesWork(simulation.load().plan(), step.step())
                || step.marked().stream().anyMatch(row -> row.fate() != StepRow.Fate.PASSED);
    }

    private Tab addTab(String title, int count, Supplier<Component> maker) {
        Tab tab = new Tab(new Span(title), Layouts.muted(count < 0 ? "" : Formats.count(count)));
        tabs.add(tab);
        contents.put(tab, maker);
        titles.put(title, tab);
        return tab;
    }

    void onMessage(Consumer<LoadMessage> listener) {
        onMessage = listener;
    }

    /** Opens the last step that has the record; without one, the first tab. */
    void reveal(int record) {
        Tab found = tabs.getTabAt(0);
        for (Map.Entry<Tab, StepRows> step : steps.entrySet()) {
            if (record > 0 && step.getValue().marked().stream().anyMatch(row -> row.record() == record)) {
                found = step.getKey();
            }
        }
        tabs.setSelectedTab(found);
        if (content.getComponentAt(0) instanceof StepPanel panel) {
            panel.scrollTo(record);
        }
    }

    /** Someone who tries a change wants to see the same step again. */
    void openTabLike(ResultTabs earlier) {
        titles.forEach((title, tab) -> {
            if (Objects.equals(earlier.titles.get(title), earlier.tabs.getSelectedTab())) {
                tabs.setSelectedTab(tab);
            }
        });
    }

    private Component messages() {
        Grid<LoadMessage> grid = GridColumns.compact(new Grid<>());
        grid.addThemeVariants(GridVariant.LUMO_WRAP_CELL_CONTENT);
        GridColumns.fixed(GridColumns.component(grid, "Type", MessagePanel::badge), 7);
        GridColumns.fixed(GridColumns.component(grid, "Record", this::recordLink), 5);
        GridColumns.text(grid, "Where", SupportLabels.places(simulation)::name);
        GridColumns.text(grid, "Text", LoadMessage::text).setFlexGrow(4);
        grid.setItems(simulation.messages());
        return grid;
    }

    private Component recordLink(LoadMessage message) {
        return message.record() == 0
                ? new Span()
                : Buttons.inline(Formats.count(message.record()), () -> {
                    onMessage.accept(message);
                    reveal(message.record());
                });
    }
}
