package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.check.FieldRules;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** The fields of a source or store, with their key and, where there is one, a second mark such as time dependence. */
public final class FieldsEditor extends Div {
    /** The ranks give the order in the key and among the marked fields; 0 for a field that is not in them. */
    private record Line(Field field, int keyRank, int markRank) {}

    /** Decides about a name that was typed over a field's, which is an edit only once {@code replace} runs. */
    interface TypedName {
        void offer(Name field, Name typed, Runnable replace);
    }

    private final Inputs inputs;
    private final Inputs naming;
    private final RowList<Line> lines;
    private final Span keyOrder = Layouts.muted("");
    private final Button sortKey = Buttons.inline("Order the key like the fields", this::sortKey);
    private final List<BiConsumer<Name, Name>> renameListeners = new ArrayList<>();
    private TypedName onTypedName = (field, typed, replace) -> replace.run();
    private String mark = "";
    private int lastRank = FieldRules.MAX_FIELDS;

    FieldsEditor(Inputs inputs) {
        this(inputs, inputs);
    }

    /** For the columns of a file or table, whose names are given. */
    public static FieldsEditor ofColumns(Inputs inputs) {
        return new FieldsEditor(inputs, new Inputs(true, () -> {}));
    }

    private FieldsEditor(Inputs inputs, Inputs naming) {
        this.inputs = inputs;
        this.naming = naming;
        lines = new RowList<>(inputs, "field", this::cells);
        ComboBox<Name> finder = new Inputs(false, () -> {})
                .oneOf(
                        "",
                        this::names,
                        Name.of(""),
                        name -> lines.reveal(line -> line.field().name().equals(name)));
        finder.setPlaceholder("Find a field");
        finder.setAriaLabel("Find a field");
        lines.addFinder(finder);
        addClassName("stack");
        add(lines, Layouts.row(naming.editorsOnly(Buttons.plain("Add a field", this::addField)), keyOrder, sortKey));
        setMark("");
    }

    public void setFields(List<Field> fields, List<Name> key, List<Name> marked) {
        lines.setValues(fields.stream()
                .map(field -> new Line(field, key.indexOf(field.name()) + 1, marked.indexOf(field.name()) + 1))
                .toList());
        showKey();
    }

    /** The listener gets the old and the new name, before the form hears of the edit. */
    void onRename(BiConsumer<Name, Name> listener) {
        renameListeners.add(listener);
    }

    void onTypedName(TypedName decider) {
        onTypedName = decider;
    }

    /** The title of the second column of check boxes; empty for none. */
    void setMark(String title) {
        mark = title;
        lines.setHeadings(List.of(
                new RowList.Heading("Name", "minmax(8rem, 18rem)"),
                new RowList.Heading("Type", "13rem"),
                new RowList.Heading("Length", "4.5rem"),
                new RowList.Heading("Decimals", "4.5rem"),
                new RowList.Heading("Key", "2.5rem"),
                new RowList.Heading(title, title.isEmpty() ? "0" : "6.5rem")));
    }

    public List<Field> fields() {
        return lines.values().stream().map(Line::field).toList();
    }

    List<Name> names() {
        return Field.names(fields());
    }

    public List<Name> key() {
        return ranked(Line::keyRank);
    }

    List<Name> marked() {
        return mark.isEmpty() ? List.of() : ranked(Line::markRank);
    }

    private List<Name> ranked(ToIntFunction<Line> rank) {
        return lines.values().stream()
                .filter(line -> rank.applyAsInt(line) > 0)
                .sorted(Comparator.comparingInt(rank))
                .map(line -> line.field().name())
                .toList();
    }

    /** Adds those that are not there yet, as an edit. */
    void addFields(List<Field> more) {
        List<Name> present = names();
        lines.append(more.stream()
                .filter(field -> !present.contains(field.name()))
                .map(field -> new Line(field, 0, 0))
                .toList());
    }

    void goTo(Place where) {
        lines.reveal(line -> where.equals(Place.FIELDS.child(line.field().name())));
    }

    private void addField() {
        lines.append(List.of(new Line(new Field(Name.of(""), FieldType.character(10)), 0, 0)));
    }

    private List<Component> cells(RowList.Entry<Line> entry) {
        Consumer<Field> setField = field ->
                entry.set(new Line(field, entry.get().keyRank(), entry.get().markRank()));
        Supplier<Field> field = () -> entry.get().field();
        List<Component> cells = new ArrayList<>();
        cells.add(inputs.at(() -> Place.FIELDS.child(field.get().name()), nameCell(entry, setField)));
        cells.addAll(new TypeCells(
                        inputs,
                        field.get().type(),
                        type -> setField.accept(new Field(field.get().name(), type)))
                .components());
        cells.add(inputs.checkbox(
                "Key",
                entry.get().keyRank() > 0,
                on -> entry.set(new Line(field.get(), rank(on), entry.get().markRank()))));
        cells.add(
                mark.isEmpty()
                        ? new Span()
                        : inputs.checkbox(
                                mark,
                                entry.get().markRank() > 0,
                                on -> entry.set(
                                        new Line(field.get(), entry.get().keyRank(), rank(on)))));
        return cells;
    }

    private TextField nameCell(RowList.Entry<Line> entry, Consumer<Field> setField) {
        AtomicReference<TextField> cell = new AtomicReference<>();
        cell.set(naming.name(
                "Field name",
                entry.get().field().name(),
                name -> lines.anyOther(entry, other -> other.field().name().equals(name)),
                typed -> takeName(Objects.requireNonNull(cell.get()), entry, typed, setField)));
        return Objects.requireNonNull(cell.get());
    }

    private void takeName(TextField cell, RowList.Entry<Line> entry, Name typed, Consumer<Field> setField) {
        // A new field has no name yet, and to those who refer to fields the empty name means none.
        if (typed.toString().isEmpty()) {
            throw new InvalidValue("", "is not a name");
        }
        Name old = entry.get().field().name();
        Runnable replace = () -> {
            cell.setValue(typed.toString());
            if (!old.toString().isEmpty()) {
                renameListeners.forEach(listener -> listener.accept(old, typed));
            }
            setField.accept(new Field(typed, entry.get().field().type()));
        };
        if (old.equals(typed)) {
            replace.run();
            return;
        }
        cell.setValue(old.toString());
        onTypedName.offer(old, typed, () -> {
            replace.run();
            inputs.changed();
        });
    }

    private int rank(boolean member) {
        return member ? ++lastRank : 0;
    }

    private void sortKey() {
        lines.setValues(lines.values().stream()
                .map(line -> new Line(line.field(), rank(line.keyRank() > 0), line.markRank()))
                .toList());
        inputs.changed();
    }

    /** The owner calls this after each edit. */
    public void showKey() {
        List<Name> key = key();
        keyOrder.setText(
                key.isEmpty() ? "" : "Key: " + key.stream().map(Name::toString).collect(Collectors.joining(", ")));
        sortKey.setVisible(!inputs.isReadOnly()
                && !key.equals(names().stream().filter(key::contains).toList()));
    }
}
