package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.code.CodeEditor;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.problem.Place;
import dev.loadstone.service.simulation.debug.Breakpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The breakpoints of all routines, each with a field for its condition. */
final class BreakpointList extends Div {
    private final transient List<Breakpoint> breakpoints = new ArrayList<>();
    private final transient Runnable refreshMargin;
    private transient Consumer<List<Breakpoint>> listener = changed -> {};

    BreakpointList(Runnable refreshMargin) {
        this.refreshMargin = refreshMargin;
        addClassNames("stack", "breakpoints");
        redraw();
    }

    List<Breakpoint> all() {
        return List.copyOf(breakpoints);
    }

    /** In place of the earlier listener. */
    void onChange(Consumer<List<Breakpoint>> newListener) {
        listener = newListener;
    }

    List<CodeEditor.Stop> linesOf(Place where) {
        return breakpoints.stream()
                .filter(breakpoint -> breakpoint.where().equals(where))
                .map(breakpoint -> new CodeEditor.Stop(breakpoint.line(), breakpoint.condition()))
                .toList();
    }

    void toggle(Place where, int line) {
        if (!breakpoints.removeIf(breakpoint -> breakpoint.where().equals(where) && breakpoint.line() == line)) {
            breakpoints.add(new Breakpoint(where, line, ""));
        }
        redraw();
        announce();
    }

    private void announce() {
        refreshMargin.run();
        listener.accept(all());
    }

    private void redraw() {
        removeAll();
        if (breakpoints.isEmpty()) {
            add(Layouts.muted("Click in the margin, or press F9, to set a breakpoint."));
        }
        IntStream.range(0, breakpoints.size()).forEach(index -> add(line(index)));
    }

    private static void showFault(TextField condition, Breakpoint breakpoint) {
        Optional<String> fault = breakpoint.fault();
        condition.setErrorMessage(fault.map(text -> text + " Until it is corrected, the debugger always stops here.")
                .orElse(""));
        condition.setInvalid(fault.isPresent());
    }

    private Div line(int index) {
        Breakpoint breakpoint = breakpoints.get(index);
        String place = SupportLabels.place(breakpoint.where(), breakpoint.line());
        TextField condition = new TextField();
        condition.setValue(breakpoint.condition());
        condition.setPlaceholder("Always, or if sy-tabix = 7");
        condition.setAriaLabel("Condition at " + place);
        condition.setManualValidation(true);
        showFault(condition, breakpoint);
        condition.addValueChangeListener(change -> {
            breakpoints.set(index, new Breakpoint(breakpoint.where(), breakpoint.line(), change.getValue()));
            showFault(condition, breakpoints.get(index));
            announce();
        });
        return Layouts.row(
                Layouts.code(place),
                Layouts.fill(condition),
                Buttons.icon(
                        VaadinIcon.CLOSE_SMALL,
                        "Remove the breakpoint",
                        () -> toggle(breakpoint.where(), breakpoint.line())));
    }
}
