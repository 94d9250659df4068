package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.Composite;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lookups, one at a time. */
final class LookupsTab extends Composite<PartList> {
    private final EditedTransformation edited;
    private final Div remarks = Layouts.stack();
    private @Nullable Name chosen;
    private List<Problem> problems = List.of();

    LookupsTab(EditedTransformation edited) {
        this.edited = edited;
    }

    @Override
    protected PartList initContent() {
        return new PartList();
    }

    void showProblems(List<Problem> found) {
        problems = found;
        refresh();
    }

    void reveal(Name lookup) {
        chosen = lookup;
        reopen();
    }

    void reopen() {
        Map<Name, LookupDefinition> lookups = edited.definition().lookups();
        Name name = lookups.containsKey(chosen)
                ? chosen
                : lookups.keySet().stream().findFirst().orElse(null);
        chosen = name;
        getContent().setListVisible(name != null);
        if (name == null) {
            getContent()
                    .showForm(new EmptyState(
                            VaadinIcon.SEARCH,
                            "No lookups",
                            "A lookup reads one row of another store for each source row. Its fields can then be mapped like those of the source.",
                            addButton()));
        } else {
            getContent()
                    .showForm(
                            remarks,
                            new LookupForm(
                                    edited, name, Objects.requireNonNull(lookups.get(name)), () -> askToRemove(name)));
        }
        refresh();
    }

    void refresh() {
        getContent().clearEntries();
        edited.definition()
                .lookups()
                .forEach((name, lookup) -> getContent()
                        .addEntry(
                                name.toString(),
                                "Reads " + lookup.store(),
                                problemsOf(name).size(),
                                name.equals(chosen),
                                () -> reveal(name)));
        getContent().addAction(addButton());
        remarks.removeAll();
        if (chosen != null) {
            problemsOf(chosen).forEach(problem -> remarks.add(new Callout(Tone.NEGATIVE, problem.message())));
        }
        remarks.setVisible(remarks.getComponentCount() > 0);
    }

    private Button addButton() {
        return Editable.onlyIf(edited.isEditable(), Buttons.plain("Add a lookup", this::askForLookup));
    }

    private List<Problem> problemsOf(Name lookup) {
        return problems.stream()
                .filter(problem -> problem.where().isWithin(Place.LOOKUPS.child(lookup)))
                .toList();
    }

    private void askForLookup() {
        TextField name = new TextField("Name");
        name.setHelperText("Rules and formulas use it as NAME.FIELD.");
        List<Name> stores = edited.model().all(StoreDefinition.class).stream()
                .map(StoreDefinition::name)
                .toList();
        ComboBox<Name> store = Choices.ofNames("Store", stores, null, choice -> {
            if (name.isEmpty()) {
                name.setValue(choice.id());
            }
        });
        new Confirmation(
                        "Add a lookup",
                        "Add",
                        () -> add(
                                store.getOptionalValue().orElseThrow(() -> new Refusal("Choose the store to read.")),
                                name.getValue()))
                .content(store, name)
                .open();
    }

    /** Proposes to match each key field of the store with the source field of its name. */
    private void add(Name store, String typedName) {
        Name name = EditedTransformation.newName(
                typedName, edited.definition().lookups().keySet());
        Map<Name, Name> match = new LinkedHashMap<>();
        for (Name key : edited.model().store(store).key()) {
            Field.find(edited.scope().sourceFields(), key).ifPresent(field -> match.put(key, field.name()));
        }
        if (match.isEmpty()) {
            match.putAll(LookupForm.openMatch(edited.model(), store));
        }
        edited.setLookup(
                name,
                new LookupDefinition(
                        store,
                        match,
                        Map.of(),
                        null,
                        null,
                        LookupDefinition.OnMiss.INITIAL,
                        LookupDefinition.Strategy.AUTO));
        reveal(name);
    }

    private void askToRemove(Name name) {
        List<String> readers = PlacedRule.of(edited.definition()).stream()
                .filter(rule -> edited.codeUse().inputsOf(edited.definition(), rule).stream()
                        .anyMatch(input -> name.equals(input.lookup())))
                .map(rule -> rule.target().toString())
                .distinct()
                .toList();
        new Confirmation("Remove the lookup " + name + "?", "Remove", () -> {
                    edited.setLookup(name, null);
                    reopen();
                })
                .text(
                        readers.isEmpty()
                                ? "No rule reads it."
                                : "These fields will need another rule: " + String.join(", ", readers) + ".")
                .destructive()
                .open();
    }
}
