package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Focusable;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.dom.Element;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A list whose entries are edited in place, added, moved and removed. A long one comes in pages. */
final class RowList<T> extends Div {
    /** A line has many inputs, and a browser takes seconds to draw a hundred. */
    private static final int PAGE_SIZE = 20;

    private final Inputs inputs;
    private final String noun;
    private final Function<Entry<T>, List<Component>> cells;
    private final List<Entry<T>> entries = new ArrayList<>();
    private final Div heading = new Div();
    private final Button previous = Buttons.icon(VaadinIcon.ANGLE_LEFT, "Previous page", () -> turn(-1));
    private final Button next = Buttons.icon(VaadinIcon.ANGLE_RIGHT, "Next page", () -> turn(1));
    private final Span position = Layouts.muted("");
    private final Div pager = Layouts.row(previous, position, next);
    private int first;

    /** One value, with the line that edits it. */
    static final class Entry<T> {
        private T value;
        private @Nullable Div line;

        private Entry(T value) {
            this.value = value;
        }

        T get() {
            return value;
        }

        void set(T edited) {
            value = edited;
        }
    }

    /** A column's title and its width in a CSS grid. */
    record Heading(String title, String width) {}

    RowList(Inputs inputs, String noun, Function<Entry<T>, List<Component>> cells) {
        this.inputs = inputs;
        this.noun = noun;
        this.cells = cells;
        addClassName("row-list");
        heading.addClassNames("line", "heading");
    }

    /** Also draws all lines anew. */
    void setHeadings(List<Heading> headings) {
        heading.removeAll();
        headings.forEach(each -> heading.add(new Span(each.title())));
        getStyle()
                .set("--columns", headings.stream().map(Heading::width).collect(Collectors.joining(" ")) + " 6.25rem");
        setValues(values());
    }

    List<T> values() {
        return entries.stream().map(Entry::get).toList();
    }

    void setValues(List<T> values) {
        entries.clear();
        values.forEach(value -> entries.add(new Entry<>(value)));
        show(first);
    }

    /** Beside the pager, so only a long list has it. */
    void addFinder(Component finder) {
        pager.add(finder);
    }

    /** Whether an entry other than this one passes the test. */
    boolean anyOther(Entry<T> entry, Predicate<T> test) {
        return entries.stream().anyMatch(other -> !other.equals(entry) && test.test(other.value));
    }

    /** Adds at the end, as an edit, and puts the cursor into the last one. */
    void append(List<T> values) {
        values.forEach(value -> entries.add(new Entry<>(value)));
        show(entries.size() - 1);
        if (!values.isEmpty()
                && line(entries.get(entries.size() - 1)).getComponentAt(0) instanceof Focusable<?> input) {
            input.focus();
        }
        inputs.changed();
    }

    /** Turns to the first entry that passes the test, if any does. */
    void reveal(Predicate<T> test) {
        IntStream.range(0, entries.size())
                .filter(index -> test.test(entries.get(index).value))
                .findFirst()
                .ifPresent(this::show);
    }

    private void turn(int pages) {
        show(first + pages * PAGE_SIZE);
    }

    /** Shows the page that has the entry at this place, or the last page. */
    private void show(int place) {
        first = Math.max(0, Math.min(place, entries.size() - 1)) / PAGE_SIZE * PAGE_SIZE;
        int end = Math.min(first + PAGE_SIZE, entries.size());
        List<Component> wanted = new ArrayList<>(List.of(pager, heading));
        entries.subList(first, end).forEach(entry -> wanted.add(line(entry)));
        // Lines that keep their place stay attached, and so keep the focus.
        Set<Component> kept = new HashSet<>(wanted);
        getChildren().filter(child -> !kept.contains(child)).toList().forEach(this::remove);
        for (int index = 0; index < wanted.size(); index++) {
            Element element = wanted.get(index).getElement();
            if (index == getElement().getChildCount()
                    || !getElement().getChild(index).equals(element)) {
                getElement().insertChild(index, element);
            }
        }
        heading.setVisible(!entries.isEmpty());
        pager.setVisible(entries.size() > PAGE_SIZE);
        position.setText((first + 1) + " to " + end + " of " + Formats.count(entries.size()));
        previous.setEnabled(first > 0);
        next.setEnabled(end < entries.size());
    }

    private Div line(Entry<T> entry) {
        if (entry.line == null) {
            Div controls = Layouts.row(
                    Buttons.icon(VaadinIcon.ANGLE_UP, "Move up", () -> move(entry, -1)),
                    Buttons.icon(VaadinIcon.ANGLE_DOWN, "Move down", () -> move(entry, 1)),
                    Buttons.icon(VaadinIcon.CLOSE_SMALL, "Remove the " + noun, () -> delete(entry)));
            controls.addClassName("controls");
            Div line = new Div(cells.apply(entry).toArray(Component[]::new));
            line.add(inputs.editorsOnly(controls));
            line.addClassName("line");
            entry.line = line;
        }
        return entry.line;
    }

    private void move(Entry<T> entry, int step) {
        int from = entries.indexOf(entry);
        if (from + step >= 0 && from + step < entries.size()) {
            Collections.swap(entries, from, from + step);
            show(from + step);
            inputs.changed();
        }
    }

    private void delete(Entry<T> entry) {
        entries.remove(entry);
        show(first);
        inputs.changed();
    }

    /** The stem, numbered if need be. */
    static Name freeName(String stem, Collection<Name> taken) {
        Name name = Name.of(stem);
        for (int number = 2; taken.contains(name); number++) {
            name = Name.of(stem + "_" + number);
        }
        return name;
    }
}
