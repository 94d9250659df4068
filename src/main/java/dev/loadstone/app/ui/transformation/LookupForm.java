package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.select.Select;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.SelectionField;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.LookupDefinition.Latest;
import dev.loadstone.model.definition.LookupDefinition.OnMiss;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All settings of one lookup. */
final class LookupForm extends Div {
    private final EditedTransformation edited;
    private final Name name;
    private final Runnable onRemove;
    private final List<Name> sourceFields;
    private final Map<Name, Name> match;
    private final Map<Name, Selection> where;
    private Name store;
    private @Nullable Name keyDate;
    private @Nullable Latest latest;
    private OnMiss onMiss;
    private Strategy strategy;

    LookupForm(EditedTransformation edited, Name name, LookupDefinition lookup, Runnable onRemove) {
        this.edited = edited;
        this.name = name;
        this.onRemove = onRemove;
        sourceFields = Field.names(edited.scope().sourceFields());
        match = new LinkedHashMap<>(lookup.match());
        where = new LinkedHashMap<>(lookup.where());
        store = lookup.store();
        keyDate = lookup.keyDate();
        latest = lookup.latest();
        onMiss = lookup.onMiss();
        strategy = lookup.strategy();
        addClassNames("stack", "lookup-form");
        arrange();
    }

    private void arrange() {
        Optional<StoreDefinition> read = edited.model().findStore(store);
        List<Name> storeFields =
                Field.names(read.map(edited.model()::readableFields).orElse(List.of()));
        removeAll();
        add(general(), matching(storeFields, read.map(StoreDefinition::key).orElse(List.of())));
        add(inTime(storeFields, read.filter(StoreDefinition::isTimeDependent).isPresent()), selections(storeFields));
        Editable.onlyIf(edited.isEditable(), this);
    }

    private Panel general() {
        List<Name> stores = edited.model().all(StoreDefinition.class).stream()
                .map(StoreDefinition::name)
                .toList();
        Span cost = Layouts.muted(explain(strategy));
        Select<OnMiss> miss = Choices.of("If no row matches", onMiss, choice -> change(() -> onMiss = choice));
        miss.setItemLabelGenerator(choice -> switch (choice) {
            case INITIAL -> "Use initial values";
            case SKIP -> "Skip the source row";
            case ERROR -> "It is a row error";
        });
        Div fields = Layouts.fields(
                Choices.ofNames("Store", stores, store, choice -> rearrange(() -> store = choice)),
                miss,
                Choices.of("Strategy", strategy, choice -> {
                    cost.setText(explain(choice));
                    change(() -> strategy = choice);
                }));
        return new Panel("Lookup " + name, "", fields, cost)
                .actions(Buttons.icon(VaadinIcon.TRASH, "Remove the lookup", onRemove));
    }

    private static String explain(Strategy strategy) {
        return switch (strategy) {
            case AUTO ->
                "The strategy is chosen at each load, from the sizes of the store and the load. The request says which and why.";
            case ROW -> "One query per source row. It is the slowest, and meant for comparison.";
            case PACKAGE -> "One query per package, for its distinct keys. It suits large stores.";
            case LOAD -> "The store is read once per load, and all workers share the copy.";
            case SHARED -> "The store is read once, and kept for later loads until it changes.";
        };
    }

    /** The key fields are always listed, so that one without a source field is noticed. */
    private Panel matching(List<Name> storeFields, List<Name> key) {
        Panel panel = new Panel("Match", "Store fields, and the source fields that they must equal");
        List<Name> listed =
                Stream.concat(key.stream(), match.keySet().stream()).distinct().toList();
        Div pairs = Layouts.fields();
        for (Name field : listed) {
            pairs.add(optional(
                    field + " equals",
                    sourceFields,
                    match.get(field),
                    choice -> change(() -> match.compute(field, (same, old) -> choice))));
        }
        List<Name> others =
                storeFields.stream().filter(field -> !listed.contains(field)).toList();
        panel.add(
                pairs,
                Layouts.row(Choices.adding(
                        "Match another field", others, field -> rearrange(() -> match.put(field, field)))));
        return panel;
    }

    private Panel inTime(List<Name> storeFields, boolean timeDependent) {
        ComboBox<Name> ordered = new ComboBox<>("Take the row with the last", storeFields);
        ComboBox<Name> limit = new ComboBox<>("on or before", sourceFields);
        if (latest != null) {
            ordered.setValue(latest.storeField());
            limit.setValue(latest.sourceField());
        }
        ordered.setPlaceholder("Store field");
        limit.setPlaceholder("Source field");
        for (ComboBox<Name> box : List.of(ordered, limit)) {
            box.setClearButtonVisible(true);
            box.addValueChangeListener(event -> change(() -> latest =
                    ordered.isEmpty() || limit.isEmpty() ? null : new Latest(ordered.getValue(), limit.getValue())));
        }
        ComboBox<Name> date = optional("Key date", sourceFields, keyDate, choice -> change(() -> keyDate = choice));
        date.setPlaceholder("The day of the load");
        date.setVisible(timeDependent || keyDate != null);
        return new Panel(
                "Time",
                "Optional, for rates, prices and other values that change",
                Layouts.fields(date, ordered, limit));
    }

    private Panel selections(List<Name> storeFields) {
        Panel panel = new Panel("Only rows where", "Optional conditions on the store");
        where.forEach((field, selection) -> {
            SelectionField conditions = new SelectionField(field.toString());
            conditions.setValue(selection);
            conditions.addValueChangeListener(event -> {
                if (conditions.isEmpty()) {
                    rearrange(() -> where.remove(field));
                } else {
                    change(() -> where.put(field, event.getValue()));
                }
            });
            panel.add(conditions);
        });
        List<Name> others =
                storeFields.stream().filter(field -> !where.containsKey(field)).toList();
        panel.add(Layouts.row(Choices.adding(
                "Restrict a field",
                others,
                field -> rearrange(() -> where.put(field, Selection.of(new Selection.Value("")))))));
        return panel;
    }

    private static ComboBox<Name> optional(
            String label, List<Name> names, @Nullable Name value, Consumer<@Nullable Name> onChoice) {
        ComboBox<Name> box = new ComboBox<>(label, names);
        box.setValue(value);
        box.setPlaceholder("Source field");
        box.setClearButtonVisible(true);
        box.addValueChangeListener(change -> onChoice.accept(change.getValue()));
        return box;
    }

    private void change(Runnable edit) {
        edit.run();
        edited.setLookup(name, new LookupDefinition(store, match, where, keyDate, latest, onMiss, strategy));
    }

    private void rearrange(Runnable edit) {
        change(edit);
        arrange();
    }
}
