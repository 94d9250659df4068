package dev.loadstone.app.ui.design.wizard;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.creation.RepeatQuestion;
import dev.loadstone.app.ui.design.forms.FieldsEditor;
import dev.loadstone.app.ui.design.forms.Inputs;
import dev.loadstone.app.ui.design.forms.StoreForm;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The second step: the preview, and what will be made of it. It stays while the file is read in other ways. */
final class ProposalForm extends Div {
    private final Runnable readAgain;
    private final FieldChoices choices;
    private final Div rows = new Div();
    private final Div notes = Layouts.stack();
    private final TextField name = new TextField("Name of the store");
    private final TextField description = new TextField("Description");
    private final Select<StoreType> type;
    private final FieldsEditor fields;
    private final Button restore = Buttons.small("Restore the removed fields", this::restoreRemoved);
    private final KeyAdvice keyAdvice = new KeyAdvice(this::useAsKey);
    private final RepeatQuestion repeat = new RepeatQuestion();
    private final Span objects = Layouts.muted("");
    private SourcePreview preview;
    private SourceDefinition.Origin origin;
    private List<Field> shownFields = List.of();
    private List<Name> shownKey = List.of();

    /** It asks to read again when an edit changes how the rows would look. */
    ProposalForm(SourcePreview first, String proposedName, Runnable readAgain) {
        this.readAgain = readAgain;
        preview = first;
        origin = first.origin();
        choices = new FieldChoices(first.key());
        Inputs inputs = new Inputs(false, this::takeEdit);
        fields = FieldsEditor.ofColumns(inputs);
        name.setValue(proposedName);
        name.setMaxLength(ProposedFlow.MAX_NAME_LENGTH);
        name.addValueChangeListener(change -> showOutcome());
        StoreType proposedType = first.key().isEmpty() ? StoreType.WRITE_OPTIMIZED : StoreType.STANDARD;
        type = inputs.choice("Store type", proposedType, StoreForm::explain, chosen -> {});
        type.setItemEnabledProvider(each -> each != StoreType.UNION);
        type.addClassName("wide");
        addClassNames("stack", "form-page");
        add(
                rows,
                notes,
                new Panel("Store", "", Inputs.grid(name, description, type), keyAdvice, repeat).actions(objects),
                new Panel("Fields", "Proposed from the data. Leave room for longer values in later loads.", fields)
                        .actions(restore));
        if (origin instanceof SourceDefinition.TableOrigin table) {
            ComboBox<ZoneId> zone = inputs.timeZone(table.timeZone(), chosen -> {
                origin = table.withTimeZone(chosen);
                readAgain.run();
            });
            zone.setHelperText("In which a timestamp with a zone becomes a date or a time.");
            add(new Panel("Table", "", Inputs.grid(zone)));
        }
        show(first);
    }

    /** Takes another reading. What the user has chosen stays. */
    void show(SourcePreview reading) {
        preview = reading;
        origin = reading.origin();
        showFields();
        showRows();
    }

    SourceDefinition.Origin origin() {
        return origin;
    }

    Map<Name, FieldType> chosenTypes() {
        return choices.types();
    }

    /** A {@code Refusal} while a question is open. */
    ProposedFlow flow() {
        ProposedFlow flow = proposal();
        return new ProposedFlow(flow.source(), flow.store(), flow.transformation(), repeat.answered(flow.dtp()));
    }

    private ProposedFlow proposal() {
        return ProposedFlow.of(
                Name.of(name.getValue().strip()),
                description.getValue().strip(),
                type.getValue(),
                origin,
                shownFields,
                shownKey);
    }

    private void takeEdit() {
        Map<Name, FieldType> types = choices.types();
        boolean otherColumns = !Field.names(fields.fields()).equals(Field.names(shownFields));
        choices.noteFields(shownFields, fields.fields());
        if (!fields.key().equals(shownKey)) {
            choices.setKey(fields.key());
        }
        shownFields = fields.fields();
        shownKey = fields.key();
        showOutcome();
        if (otherColumns) {
            showRows();
        }
        if (!types.equals(choices.types())) {
            readAgain.run();
        }
    }

    private void useAsKey(List<Name> key) {
        choices.setKey(key);
        if (type.getValue() == StoreType.WRITE_OPTIMIZED) {
            type.setValue(StoreType.STANDARD);
        }
        showFields();
    }

    private void restoreRemoved() {
        choices.restoreRemoved();
        showFields();
        showRows();
    }

    private void showFields() {
        List<Field> wanted = choices.applyTo(preview.fields());
        List<Name> key = choices.keyAmong(wanted);
        // Lines that are made anew lose the focus.
        if (!wanted.equals(shownFields) || !key.equals(shownKey)) {
            shownFields = wanted;
            shownKey = key;
            fields.setFields(wanted, key, List.of());
        }
        showOutcome();
    }

    private void showRows() {
        rows.removeAll();
        rows.add(new PreviewGrid(shownFields, preview.rows()));
        notes.removeAll();
        preview.notes().forEach(note -> notes.add(new Callout(Tone.CAUTION, note)));
        List<Name> missing = choices.missingFrom(preview.fields());
        if (!missing.isEmpty()) {
            notes.add(new Callout(
                    Tone.CAUTION,
                    "With these settings there is no column " + list(missing)
                            + ". What you chose for it comes back with the column."));
        }
        List<Name> padded = Field.names(
                shownFields.stream().filter(field -> field.type().alpha()).toList());
        if (!padded.isEmpty()) {
            notes.add(Layouts.muted("Zero-padded, so that 4711 and 0000004711 are the same value: " + list(padded)
                    + ". The type Text keeps a value as it is written."));
        }
        notes.setVisible(notes.getComponentCount() > 0);
    }

    private void showOutcome() {
        ProposedFlow flow = proposal();
        List<Name> unique = preview.uniqueFields();
        keyAdvice.show(type.getValue(), shownKey, Field.names(shownFields).containsAll(unique) ? unique : List.of());
        repeat.askFor(Model.EMPTY.with(flow.all()), flow.transformation());
        restore.setVisible(shownFields.size() < preview.fields().size());
        fields.showKey();
        objects.setText("With the source " + flow.source().name() + ", a transformation, and the DTP "
                + flow.dtp().name());
    }

    private static String list(List<Name> names) {
        return names.stream().map(Name::toString).collect(Collectors.joining(", "));
    }
}
