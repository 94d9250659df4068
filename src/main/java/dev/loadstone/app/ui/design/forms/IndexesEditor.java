package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.data.store.table.IndexUse;
import dev.loadstone.model.definition.StoreDefinition.SecondaryIndex;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A store's secondary indexes, with the size and use of those that are active. */
final class IndexesEditor extends Div {
    private record Line(Name name, List<Name> fields, boolean unique) {}

    private final Inputs inputs;
    private final Supplier<List<Name>> storeFields;
    private final RowList<Line> lines;
    private final Map<Span, Supplier<String>> figures = new WeakHashMap<>();
    private Map<Name, IndexUse> uses = Map.of();

    IndexesEditor(Inputs inputs, Map<Name, SecondaryIndex> indexes, Supplier<List<Name>> storeFields) {
        this.inputs = inputs;
        this.storeFields = storeFields;
        lines = new RowList<>(inputs, "index", this::cells);
        lines.setHeadings(List.of(
                new RowList.Heading("Name", "13rem"),
                new RowList.Heading("Fields, in order", "minmax(0, 1fr)"),
                new RowList.Heading("Unique", "3.5rem"),
                new RowList.Heading("Size and use", "10rem")));
        lines.setValues(indexes.entrySet().stream()
                .map(index -> new Line(
                        index.getKey(),
                        index.getValue().fields(),
                        index.getValue().unique()))
                .toList());
        addClassName("stack");
        add(
                Layouts.muted(
                        "An index speeds up lookups and reports that search by other fields than the key. Each one slows down loads a little."),
                lines,
                Layouts.row(inputs.editorsOnly(Buttons.plain("Add an index", this::addIndex))));
    }

    Map<Name, SecondaryIndex> indexes() {
        Map<Name, SecondaryIndex> indexes = new LinkedHashMap<>();
        lines.values().forEach(line -> indexes.put(line.name(), new SecondaryIndex(line.fields(), line.unique())));
        return indexes;
    }

    void renameField(Name old, Name now) {
        lines.setValues(lines.values().stream()
                .map(line -> new Line(
                        line.name(),
                        line.fields().stream()
                                .map(field -> field.equals(old) ? now : field)
                                .toList(),
                        line.unique()))
                .toList());
    }

    void showUse(List<IndexUse> current) {
        uses = current.stream().collect(Collectors.toMap(use -> Name.of(use.name()), use -> use));
        figures.forEach((cell, text) -> cell.setText(text.get()));
    }

    private void addIndex() {
        lines.append(List.of(new Line(RowList.freeName("INDEX", indexes().keySet()), List.of(), false)));
    }

    private List<Component> cells(RowList.Entry<Line> entry) {
        Line line = entry.get();
        MultiSelectComboBox<Name> fields = inputs.someOf(
                "",
                storeFields,
                line.fields(),
                chosen -> entry.set(
                        new Line(entry.get().name(), chosen, entry.get().unique())));
        fields.setAriaLabel("Index fields");
        Span use = Layouts.muted(use(line.name()));
        figures.put(use, () -> use(entry.get().name()));
        return List.of(
                inputs.name(
                        "Index name",
                        line.name(),
                        name -> lines.anyOther(entry, other -> other.name().equals(name)),
                        name -> entry.set(
                                new Line(name, entry.get().fields(), entry.get().unique()))),
                inputs.at(() -> Place.INDEXES.child(entry.get().name()), fields),
                inputs.checkbox(
                        "Unique",
                        line.unique(),
                        unique -> entry.set(
                                new Line(entry.get().name(), entry.get().fields(), unique))),
                use);
    }

    private String use(Name index) {
        IndexUse use = uses.get(index);
        return use == null ? Formats.NONE : Formats.bytes(use.bytes()) + ", " + Formats.count(use.scans(), "scan");
    }
}
