package dev.loadstone.app.ui.design.wizard;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.creation.RepeatQuestion;
import dev.loadstone.app.ui.design.forms.FieldsEditor;
import dev.loadstone.app.ui.design.forms.Inputs;
import dev.loadstone.app.ui.design.forms.StoreForm;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import java.time.ZoneId;
import java.util.List;

/** The second step: the preview, and what will be made of it. */
final class ProposalForm extends Div {
    private SourceDefinition.Origin origin;
    private final TextField name = new TextField("Name of the store");
    private final TextField description = new TextField("Description");
    private final Select<StoreType> type;
    private final FieldsEditor fields;
    private final RepeatQuestion repeat = new RepeatQuestion();
    private final Span objects = Layouts.muted("");

    ProposalForm(SourcePreview preview, String proposedName, String proposedDescription) {
        origin = preview.origin();
        Inputs inputs = new Inputs(false, this::showObjects);
        fields = FieldsEditor.ofColumns(inputs);
        fields.setFields(preview.fields(), preview.key(), List.of());
        name.setValue(proposedName);
        name.setMaxLength(ProposedFlow.MAX_NAME_LENGTH);
        name.addValueChangeListener(change -> showObjects());
        description.setValue(proposedDescription);
        StoreType proposedType = preview.key().isEmpty() ? StoreType.WRITE_OPTIMIZED : StoreType.STANDARD;
        type = inputs.choice("Store type", proposedType, StoreForm::explain, chosen -> {});
        type.setItemEnabledProvider(each -> each != StoreType.UNION);
        type.addClassName("wide");

        addClassNames("stack", "form-page");
        add(new PreviewGrid(preview));
        preview.notes().forEach(note -> add(new Callout(Tone.CAUTION, note)));
        add(
                new Panel("Store", "", Inputs.grid(name, description, type), repeat).actions(objects),
                new Panel("Fields", "Proposed from the data. Leave room for longer values in later loads.", fields));
        if (origin instanceof SourceDefinition.TableOrigin table) {
            ComboBox<ZoneId> zone = inputs.timeZone(table.timeZone(), chosen -> origin = table.withTimeZone(chosen));
            zone.setHelperText("In which a timestamp with a zone becomes a date or a time.");
            add(new Panel("Table", "", Inputs.grid(zone)));
        }
        showObjects();
    }

    String name() {
        return name.getValue().strip();
    }

    String description() {
        return description.getValue().strip();
    }

    /** A {@code Refusal} while a question is open. */
    ProposedFlow flow() {
        ProposedFlow flow = proposal();
        return new ProposedFlow(flow.source(), flow.store(), flow.transformation(), repeat.answered(flow.dtp()));
    }

    private ProposedFlow proposal() {
        return ProposedFlow.of(Name.of(name()), description(), type.getValue(), origin, fields.fields(), fields.key());
    }

    private void showObjects() {
        ProposedFlow flow = proposal();
        repeat.askFor(Model.EMPTY.with(flow.all()), flow.transformation());
        fields.showKey();
        objects.setText("With the source " + flow.source().name() + ", a transformation, and the DTP "
                + flow.dtp().name());
    }
}
