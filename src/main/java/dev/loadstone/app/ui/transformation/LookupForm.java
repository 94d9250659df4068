package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.select.Select;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.SelectionField;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.LookupDefinition.Latest;
import dev.loadstone.model.definition.LookupDefinition.OnMiss;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All settings of one lookup. */
final class LookupForm extends Div {
    private static final Name UNCHOSEN = Name.of("");
    private static final Latest NO_LATEST = new Latest(UNCHOSEN, UNCHOSEN);

    private final EditedTransformation edited;
    private final Name name;
    private final Runnable onRemove;
    private final List<Name> sourceFields;
    private final Map<Name, Name> match;
    private final Map<Name, Selection> where;
    private final Div ambiguity = new Div();
    private Name store;
    private @Nullable Name keyDate;
    private Latest latest;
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
        latest = Objects.requireNonNullElse(lookup.latest(), NO_LATEST);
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
        showAmbiguity();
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
            pairs.add(optional(field + " equals", sourceFields, match.get(field), choice -> {
                if (choice == null) {
                    rearrange(() -> match.remove(field));
                } else {
                    change(() -> match.put(field, choice));
                }
            }));
        }
        List<Name> others =
                storeFields.stream().filter(field -> !listed.contains(field)).toList();
        panel.add(
                pairs,
                ambiguity,
                Layouts.row(Choices.adding(
                        "Match another field", others, field -> rearrange(() -> match.put(field, field)))));
        return panel;
    }

    private Panel inTime(List<Name> storeFields, boolean timeDependent) {
        ComboBox<Name> ordered = optional(
                "Take the row with the last",
                storeFields,
                latest.storeField(),
                choice -> change(() -> latest = new Latest(orUnchosen(choice), latest.sourceField())));
        ComboBox<Name> limit = optional(
                "on or before",
                sourceFields,
                latest.sourceField(),
                choice -> change(() -> latest = new Latest(latest.storeField(), orUnchosen(choice))));
        ordered.setPlaceholder("Store field");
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
                field -> rearrange(() -> where.put(field, Selection.of(Selection.UNFINISHED))))));
        return panel;
    }

    private static ComboBox<Name> optional(
            String label, List<Name> names, @Nullable Name value, Consumer<@Nullable Name> onChoice) {
        ComboBox<Name> box = new ComboBox<>(label, names);
        box.setValue(UNCHOSEN.equals(value) ? null : value);
        box.setPlaceholder("Source field");
        box.setClearButtonVisible(true);
        box.addValueChangeListener(change -> onChoice.accept(change.getValue()));
        return box;
    }

    private static Name orUnchosen(@Nullable Name choice) {
        return Objects.requireNonNullElse(choice, UNCHOSEN);
    }

    /** A lookup that several rows can match is legal, but must not come about by an oversight. */
    private void showAmbiguity() {
        Optional<String> cause = edited.model().findStore(store).flatMap(this::whyAmbiguous);
        ambiguity.removeAll();
        ambiguity.setVisible(cause.isPresent());
        cause.ifPresent(text -> ambiguity.add(new Callout(Tone.CAUTION, text)));
    }

    private Optional<String> whyAmbiguous(StoreDefinition read) {
        if (read.type() == StoreType.WRITE_OPTIMIZED) {
            return Optional.of(store + " keeps every row that was loaded. Of several that match, the first is taken,"
                    + " so a later correction may be missed. A master store has one row per key.");
        }
        List<String> open = read.key().stream()
                .filter(field -> !match.containsKey(field) && !where.containsKey(field))
                .filter(field -> !field.equals(latest.storeField()))
                .map(Name::toString)
                .toList();
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of("Nothing is matched with " + String.join(", ", open)
                        + " of the store's key. Of the rows that differ only there, the first is taken.");
    }

    /**
     * For a lookup that does not say yet which row to take, so that every source row would get the first. The check
     * asks for the source field.
     */
    static Map<Name, Name> openMatch(Model model, Name store) {
        return model.findStore(store).stream()
                .flatMap(read -> Stream.concat(read.key().stream(), Field.names(model.readableFields(read)).stream()))
                .limit(1)
                .collect(Collectors.toMap(field -> field, field -> UNCHOSEN));
    }

    private boolean picksRow() {
        return !match.values().stream().allMatch(UNCHOSEN::equals)
                || !where.isEmpty()
                || keyDate != null
                || !latest.equals(NO_LATEST);
    }

    private void change(Runnable edit) {
        boolean pickedRow = picksRow();
        edit.run();
        if (picksRow()) {
            match.values().removeIf(UNCHOSEN::equals);
        } else if (pickedRow) {
            match.putAll(openMatch(edited.model(), store));
        }
        showAmbiguity();
        Latest chosen = latest.equals(NO_LATEST) ? null : latest;
        edited.setLookup(name, new LookupDefinition(store, match, where, keyDate, chosen, onMiss, strategy));
    }

    private void rearrange(Runnable edit) {
        change(edit);
        arrange();
    }
}
