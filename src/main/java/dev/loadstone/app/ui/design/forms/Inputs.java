package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Focusable;
import com.vaadin.flow.component.HasValidation;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.HasValue.ValueChangeEvent;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldVariant;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.SelectionField;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.time.ZoneId;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a form's fields: each reports the user's edits, is read-only with its form, and is marked by its problems. */
public final class Inputs {
    private final boolean readOnly;
    private final Runnable changed;
    private final Map<HasValidation, Supplier<Place>> places = new WeakHashMap<>();
    private List<Problem> problems = List.of();

    /** After each edit has been taken, {@code changed} runs. */
    public Inputs(boolean readOnly, Runnable changed) {
        this.readOnly = readOnly;
        this.changed = changed;
    }

    /** Fields in columns of equal width. */
    public static Div grid(Component... fields) {
        Div grid = new Div(fields);
        grid.addClassName("inputs");
        return grid;
    }

    boolean isReadOnly() {
        return readOnly;
    }

    void changed() {
        changed.run();
    }

    /** If the edit is refused with an {@link InvalidValue}, the field goes back and the user is told why. */
    <V, F extends HasValue<? extends ValueChangeEvent<V>, V>> F bind(F field, @Nullable V value, Consumer<V> edit) {
        field.setValue(value);
        field.setReadOnly(readOnly);
        field.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                try {
                    edit.accept(change.getValue());
                    changed.run();
                } catch (InvalidValue refused) {
                    field.setValue(change.getOldValue());
                    Notices.failure(refused.getMessage() + ". The field has its earlier value again.");
                }
            }
        });
        return field;
    }

    TextField text(String label, String value, Consumer<String> edit) {
        TextField field = new TextField(label);
        field.setMaxLength(4000);
        return bind(field, value, edit);
    }

    /** For a row's name. Where {@code taken} says so, a second row of that name would replace the first. */
    TextField name(String label, Name value, Predicate<Name> taken, Consumer<Name> edit) {
        TextField field = text("", value.toString(), text -> {
            Name name = Name.of(text.strip());
            if (taken.test(name)) {
                throw new InvalidValue(text, "is in use already");
            }
            edit.accept(name);
        });
        field.setMaxLength(2 * Name.MAX_LENGTH);
        field.setAriaLabel(label);
        return field;
    }

    IntegerField integer(String label, int value, IntConsumer edit) {
        IntegerField field = new IntegerField(label);
        field.addThemeVariants(TextFieldVariant.LUMO_ALIGN_RIGHT);
        return bind(field, value, (@Nullable Integer number) -> {
            if (number == null) {
                throw new InvalidValue("", "is not a whole number");
            }
            edit.accept(number);
        });
    }

    Checkbox checkbox(String label, boolean value, Consumer<Boolean> edit) {
        Checkbox box = new Checkbox();
        box.setAriaLabel(label);
        return bind(box, value, edit);
    }

    <T> Select<T> select(String label, Collection<T> options, Function<T, String> caption, T value, Consumer<T> edit) {
        Select<T> select = new Select<>();
        select.setLabel(label);
        select.setItemLabelGenerator(caption::apply);
        select.setItems(
                Stream.concat(options.stream(), Stream.of(value)).distinct().toList());
        return bind(select, value, edit);
    }

    /** The helper text explains whichever constant is chosen. */
    public <E extends Enum<E>> Select<E> choice(
            String label, E value, Function<E, String> explanation, Consumer<E> edit) {
        Select<E> select =
                select(label, List.of(value.getDeclaringClass().getEnumConstants()), Formats::word, value, edit);
        select.setHelperText(explanation.apply(value));
        select.addValueChangeListener(change -> select.setHelperText(explanation.apply(change.getValue())));
        return select;
    }

    /** The options are asked for each time the list opens. No choice is the empty name. */
    ComboBox<Name> oneOf(String label, Supplier<List<Name>> options, Name value, Consumer<Name> edit) {
        ComboBox<Name> box = new ComboBox<>(label);
        box.setItems(query -> matching(options.get(), query.getFilter().orElse(""))
                .skip(query.getOffset())
                .limit(query.getLimit()));
        box.addFocusListener(focus -> box.getDataProvider().refreshAll());
        return bind(
                box,
                value.toString().isEmpty() ? null : value,
                (@Nullable Name name) -> edit.accept(name == null ? Name.of("") : name));
    }

    /** No choice is null. */
    public ComboBox<ZoneId> timeZone(@Nullable ZoneId value, Consumer<@Nullable ZoneId> edit) {
        ComboBox<ZoneId> zones = new ComboBox<>(
                "Time zone",
                ZoneId.getAvailableZoneIds().stream().sorted().map(ZoneId::of).toList());
        zones.setClearButtonVisible(true);
        return bind(zones, value, edit);
    }

    /** The names stay in the order in which they were chosen. */
    MultiSelectComboBox<Name> someOf(
            String label, Supplier<List<Name>> options, List<Name> value, Consumer<List<Name>> edit) {
        MultiSelectComboBox<Name> box = new MultiSelectComboBox<>(label);
        box.setAutoExpand(MultiSelectComboBox.AutoExpandMode.VERTICAL);
        box.setItems(query -> matching(options.get(), query.getFilter().orElse(""))
                .skip(query.getOffset())
                .limit(query.getLimit()));
        box.addFocusListener(focus -> box.getDataProvider().refreshAll());
        Set<Name> ordered = new LinkedHashSet<>(value);
        return bind(box, new LinkedHashSet<>(value), (Set<Name> chosen) -> {
            ordered.retainAll(chosen);
            ordered.addAll(chosen);
            edit.accept(List.copyOf(ordered));
        });
    }

    private static Stream<Name> matching(List<Name> names, String typed) {
        return names.stream()
                .filter(name -> name.toString().toUpperCase(Locale.ROOT).contains(typed.toUpperCase(Locale.ROOT)));
    }

    SelectionField selection(Selection value, Consumer<Selection> edit) {
        SelectionField field = new SelectionField("");
        field.setValue(value);
        field.setEnabled(!readOnly);
        field.addValueChangeListener(change -> {
            edit.accept(change.getValue());
            changed.run();
        });
        return field;
    }

    RoutineEditor routine(RoutinePlace place, String code, Consumer<String> edit) {
        RoutineEditor editor = new RoutineEditor(place);
        editor.setValue(code);
        editor.setReadOnly(readOnly);
        editor.onEdit(edited -> {
            edit.accept(edited);
            changed.run();
        });
        return editor;
    }

    /** Hides a control from those who cannot edit. */
    <C extends Component> C editorsOnly(C control) {
        control.setVisible(!readOnly);
        return control;
    }

    <F extends HasValidation> F at(Place where, F field) {
        return at(() -> where, field);
    }

    /** Marks the field while there is a problem at that place. */
    <F extends HasValidation> F at(Supplier<Place> where, F field) {
        field.setManualValidation(true);
        places.put(field, where);
        mark(field, where);
        return field;
    }

    void showProblems(List<Problem> current) {
        problems = current;
        places.forEach(this::mark);
    }

    private void mark(HasValidation field, Supplier<Place> where) {
        field.setInvalid(problems.stream().anyMatch(problem -> problem.where().equals(where.get())));
    }

    void focus(Place wanted) {
        places.forEach((field, where) -> {
            if (where.get().equals(wanted) && field instanceof Focusable<?> focusable) {
                focusable.focus();
            }
        });
    }
}
