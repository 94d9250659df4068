package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.tabs.Tab;
import dev.loadstone.app.ui.data.StoreParts;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.model.check.FieldRules;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.StoreContents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A store: its type, fields and key, indexes and partitions. */
public final class StoreForm extends PagedForm {
    private final FormContext<StoreDefinition> editing;
    private final StoreContents contents;
    private final Background background;
    private final FieldsEditor fields;
    private final IndexesEditor indexes;
    private final PartitionsEditor partitions;
    private final List<Component> forUnions = new ArrayList<>();
    private final List<Component> forOthers = new ArrayList<>();
    private final List<Tab> onceActive;
    private StoreType type;
    private List<Name> members;

    StoreForm(FormContext<StoreDefinition> editing, StoreContents contents, StoreParts parts, Background background) {
        super(editing.isReadOnly());
        this.editing = editing;
        this.contents = contents;
        this.background = background;
        StoreDefinition store = editing.definition();
        type = store.type();
        members = store.members();
        fields = new FieldsEditor(inputs);
        fields.setFields(store.fields(), store.key(), store.timeDependent());
        indexes = new IndexesEditor(
                inputs, store.indexes(), () -> Field.names(editing.definition().storedFields()));
        partitions = new PartitionsEditor(inputs, store.partitions(), this::partitionCandidates);
        fields.onTypedName(editing::renameField);
        fields.onRename(indexes::renameField);
        fields.onRename(partitions::renameField);

        Select<StoreType> typeChoice = inputs.choice("Store type", type, StoreForm::explain, this::setType);
        MultiSelectComboBox<Name> memberChoice = inputs.at(
                Place.OF, inputs.someOf("Members", this::possibleMembers, members, chosen -> members = chosen));
        Component copyFields = inputs.editorsOnly(fieldDonors());
        typeChoice.addClassName("wide");
        memberChoice.addClassName("wide");
        pages.addPage(
                "Fields",
                FormPages.page(Inputs.grid(typeChoice, memberChoice, copyFields), fields),
                Place.TYPE,
                Place.FIELDS,
                Place.KEY,
                Place.OF,
                Place.of("time-dependent"));
        forUnions.add(memberChoice);
        forOthers.addAll(List.of(
                fields,
                pages.addPage("Indexes", FormPages.page(indexes), Place.INDEXES),
                pages.addPage("Partitions", FormPages.page(partitions), Place.PARTITIONS)));
        if (!editing.isReadOnly()) {
            forOthers.add(copyFields);
        }
        onceActive = List.of(
                pages.addLivePage("Rows", () -> parts.rows(store.name())),
                pages.addLivePage("Requests", () -> parts.requests(store.name())));
        setType(type);
        activeVersionChanged();
    }

    public static String explain(StoreType type) {
        return switch (type) {
            case STANDARD -> "One row per key, with a change log that feeds deltas.";
            case WRITE_OPTIMIZED -> "Keeps every row as it was loaded. The key is optional and not enforced.";
            case CUBE -> "The key holds the characteristics. Every other field is a number that adds up.";
            case MASTER -> "Attributes for lookups: one row per key, or per key and time interval.";
            case UNION -> "Shows the rows of several stores as one, by field name. It holds none itself.";
        };
    }

    private ComboBox<Name> fieldDonors() {
        List<Name> donors = editing.model().all().stream()
                .filter(each -> each.kind().sharesNamespaceWith(ObjectKind.STORE)
                        && !each.id().equals(editing.definition().id()))
                .map(Definition::name)
                .toList();
        ComboBox<Name> box = Choices.adding(
                "Source or store",
                donors,
                donor -> fields.addFields(editing.model().extractedFields(donor).orElse(List.of()).stream()
                        .filter(field -> !FieldRules.isReserved(field.name())
                                && !field.name().equals(Field.RECORDMODE))
                        .toList()));
        box.setLabel("Add the fields of");
        box.setAriaLabel(null);
        return box;
    }

    private void setType(StoreType chosen) {
        type = chosen;
        fields.setMark(type == StoreType.MASTER ? "Time-dependent" : "");
        forUnions.forEach(part -> part.setVisible(type == StoreType.UNION));
        forOthers.forEach(part -> part.setVisible(type != StoreType.UNION));
    }

    private List<Name> possibleMembers() {
        return editing.model().all(StoreDefinition.class).stream()
                .filter(store -> store.type() != StoreType.UNION
                        && !store.id().equals(editing.definition().id()))
                .map(StoreDefinition::name)
                .toList();
    }

    private List<Field> partitionCandidates() {
        List<Name> key = fields.key();
        return fields.fields().stream()
                .filter(field -> key.isEmpty() || key.contains(field.name()))
                .toList();
    }

    @Override
    void publish() {
        StoreDefinition old = editing.definition();
        fields.showKey();
        editing.change(
                type == StoreType.UNION
                        ? new StoreDefinition(
                                old.name(),
                                old.description(),
                                type,
                                List.of(),
                                List.of(),
                                List.of(),
                                members,
                                Map.of(),
                                null)
                        : new StoreDefinition(
                                old.name(),
                                old.description(),
                                type,
                                fields.key(),
                                fields.fields(),
                                fields.marked(),
                                List.of(),
                                indexes.indexes(),
                                partitions.partitions()));
    }

    @Override
    public void goTo(Place where, int line) {
        // A line of a long list can take the focus only once its page is shown.
        fields.goTo(where);
        partitions.goTo(where);
        super.goTo(where, line);
    }

    @Override
    public void activeVersionChanged() {
        Name name = editing.definition().name();
        boolean active = editing.isActive();
        onceActive.forEach(tab -> tab.setEnabled(active));
        pages.renewLivePages();
        if (!active) {
            return;
        }
        background.run(
                () -> contents.statistics(name),
                figures -> {
                    indexes.showUse(figures.indexes());
                    partitions.showRows(figures.partitions());
                },
                failure -> Notices.failure(failure.message()));
    }
}
