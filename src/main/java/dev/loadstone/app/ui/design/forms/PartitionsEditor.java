package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.progressbar.ProgressBar;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.SelectionField;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.definition.StoreDefinition.Part;
import dev.loadstone.model.definition.StoreDefinition.Partitions;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.time.Year;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A store's semantic partitions, with a bar of the rows in each active one. */
final class PartitionsEditor extends Div {
    private record Line(Name name, Part part) {}

    private final Inputs inputs;
    private final Supplier<List<Field>> candidates;
    private final RowList<Line> lines;
    private final ComboBox<Name> fieldChoice;
    private final Div parts;
    private final Map<Div, Supplier<Name>> bars = new WeakHashMap<>();
    private Map<Name, Long> rows = Map.of();
    private Name field;

    PartitionsEditor(Inputs inputs, @Nullable Partitions partitions, Supplier<List<Field>> candidates) {
        this.inputs = inputs;
        this.candidates = candidates;
        field = partitions == null ? Name.of("") : partitions.field();
        lines = new RowList<>(inputs, "part", this::cells);
        lines.setHeadings(List.of(
                new RowList.Heading("Name", "13rem"),
                new RowList.Heading("Values", "minmax(0, 1fr)"),
                new RowList.Heading("Rows", "16rem")));
        if (partitions != null) {
            lines.setValues(partitions.parts().entrySet().stream()
                    .map(part -> new Line(part.getKey(), part.getValue()))
                    .toList());
        }
        parts = Layouts.stack(
                lines,
                inputs.editorsOnly(Layouts.row(
                        Buttons.plain("Add a part", this::addPart),
                        Buttons.plain("One per year", this::askForYears),
                        Buttons.plain("Add a part for all others", this::addOthers))));
        parts.setVisible(partitions != null);
        fieldChoice = fieldChoice();
        addClassNames("stack", "form-page");
        add(
                Layouts.muted(
                        "Each part is stored apart: reports skip the parts that they do not need, and one part can be reloaded alone."),
                Inputs.grid(fieldChoice),
                parts);
    }

    private ComboBox<Name> fieldChoice() {
        ComboBox<Name> box = inputs.oneOf("Partition by", () -> Field.names(candidates.get()), field, chosen -> {
            field = chosen;
            parts.setVisible(!chosen.toString().isEmpty());
        });
        box.setPlaceholder("Not partitioned");
        box.setClearButtonVisible(true);
        box.setHelperText("A key field, if the store has a key.");
        return inputs.at(Place.of("partitions", "field"), box);
    }

    @Nullable
    Partitions partitions() {
        Map<Name, Part> all = new LinkedHashMap<>();
        lines.values().forEach(line -> all.put(line.name(), line.part()));
        return field.toString().isEmpty() ? null : new Partitions(field, all);
    }

    void renameField(Name old, Name now) {
        if (field.equals(old)) {
            field = now;
            fieldChoice.setValue(now);
        }
    }

    void goTo(Place where) {
        lines.reveal(line -> where.equals(Place.part(line.name())));
    }

    private List<Name> names() {
        return lines.values().stream().map(Line::name).toList();
    }

    private void addPart() {
        lines.append(List.of(new Line(RowList.freeName("PART", names()), new Part(Selection.of()))));
    }

    private void addOthers() {
        if (lines.values().stream().anyMatch(line -> line.part().equals(Part.OTHERS))) {
            throw new Refusal("There is a part for all others already.");
        }
        lines.append(List.of(new Line(RowList.freeName("OTHERS", names()), Part.OTHERS)));
    }

    private void askForYears() {
        int thisYear = Year.now(ZoneId.systemDefault()).getValue();
        IntegerField first = new IntegerField("First year", thisYear - 3, change -> {});
        IntegerField last = new IntegerField("Last year", thisYear + 1, change -> {});
        new Confirmation(
                        "One part per year",
                        "Add the parts",
                        () -> addYears(
                                first.getOptionalValue().orElse(0),
                                last.getOptionalValue().orElse(0)))
                .text("A year that has a part of its name already is left as it is.")
                .content(Layouts.row(first, last))
                .open();
    }

    private void addYears(int first, int last) {
        FieldType type = Field.find(candidates.get(), field)
                .orElseThrow(() -> new Refusal("Choose a field to partition by."))
                .type();
        List<Name> present = names();
        lines.append(YearParts.of(type, first, last).entrySet().stream()
                .filter(part -> !present.contains(part.getKey()))
                .map(part -> new Line(part.getKey(), new Part(part.getValue())))
                .toList());
    }

    private List<Component> cells(RowList.Entry<Line> entry) {
        Div bar = new Div();
        bar.addClassName("share-bar");
        bars.put(bar, () -> entry.get().name());
        draw(bar, entry.get().name());
        TextField name = inputs.name(
                "Part name",
                entry.get().name(),
                chosen -> lines.anyOther(entry, other -> other.name().equals(chosen)),
                chosen -> entry.set(new Line(chosen, entry.get().part())));
        return List.of(inputs.at(() -> Place.part(entry.get().name()), name), values(entry), bar);
    }

    private Component values(RowList.Entry<Line> entry) {
        Selection selection = entry.get().part().selection();
        if (selection == null) {
            return Layouts.muted("Whatever fits no other part");
        }
        Span summary = new Span(summary(selection));
        summary.addClassName("summary");
        return Layouts.row(summary, inputs.editorsOnly(Buttons.inline("Edit values", () -> {
            Selection current = Objects.requireNonNull(entry.get().part().selection());
            SelectionField values = new SelectionField("");
            values.setValue(current.entries().isEmpty() ? Selection.of(Selection.UNFINISHED) : current);
            Confirmation dialog = new Confirmation("Values of " + entry.get().name(), "Apply", () -> {
                entry.set(new Line(entry.get().name(), new Part(values.getValue())));
                summary.setText(summary(values.getValue()));
                inputs.changed();
            });
            dialog.setWidth("36rem");
            dialog.text("A part holds single values and ranges. An empty end of a range is open.")
                    .content(values)
                    .open();
        })));
    }

    private static String summary(Selection selection) {
        return selection.entries().isEmpty()
                ? "No values yet"
                : selection.entries().stream().map(PartitionsEditor::summary).collect(Collectors.joining(", "));
    }

    private static String summary(Selection.Entry entry) {
        return switch (entry) {
            case Selection.Value value -> value.text().isEmpty() ? "(initial)" : value.text();
            case Selection.Range range
            when range.from() == null -> range.to() == null ? "(no value)" : "up to " + range.to();
            case Selection.Range range ->
                range.to() == null ? "from " + range.from() : range.from() + " to " + range.to();
            case Selection.Not not -> "not " + summary(not.entry());
            case Selection.Wildcard wildcard -> "like " + wildcard.pattern();
        };
    }

    void showRows(List<StoreContent.PartitionSize> current) {
        rows = current.stream()
                .collect(Collectors.toMap(part -> Name.of(part.name()), StoreContent.PartitionSize::rows));
        bars.forEach((bar, part) -> draw(bar, part.get()));
    }

    private void draw(Div bar, Name part) {
        Long count = rows.get(part);
        ProgressBar share = new ProgressBar(
                0, Math.max(1, rows.values().stream().max(Long::compare).orElse(0L)), count == null ? 0 : count);
        share.getElement().setAttribute("aria-label", "Rows of " + part);
        bar.removeAll();
        bar.add(share, new Span(count == null ? Formats.NONE : Formats.count(count)));
    }
}
