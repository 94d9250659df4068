package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Failure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.rename.RenamePreview;
import dev.loadstone.service.rename.RenameRequest;
import dev.loadstone.service.rename.Renames;
import java.util.List;
import java.util.stream.Stream;

/** Asks for a new name of an object or one of its fields, shows what that would change, and then renames. */
final class RenameDialog extends Dialog {

    private static final int CHANGES_OPENED = 6;
    private static final Name THE_OBJECT = Name.of("");

    private final Renames renames;
    private final ObjectId object;
    private final Runnable onRenamed;
    private final ComboBox<Name> subject = new ComboBox<>("Rename");
    private final TextField newName = new TextField("New name");
    private final Div outcome = Layouts.stack();
    private final Button apply = Buttons.primary("Rename", this::apply);
    private String token = "";

    /** The fields are those of the active version. */
    RenameDialog(Renames renames, ObjectId object, List<Name> fields, Runnable onRenamed) {
        super("Rename");
        this.renames = renames;
        this.object = object;
        this.onRenamed = onRenamed;
        subject.setItems(Stream.concat(Stream.of(THE_OBJECT), fields.stream()).toList());
        subject.setItemLabelGenerator(name -> name.equals(THE_OBJECT) ? "The " + object : "The field " + name);
        subject.setValue(THE_OBJECT);
        subject.setReadOnly(fields.isEmpty());
        subject.setWidth("22rem");
        subject.addValueChangeListener(change -> forgetPreview());
        newName.setWidth("22rem");
        newName.setAutofocus(true);
        newName.addKeyPressListener(Key.ENTER, enter -> preview());
        newName.setValueChangeMode(ValueChangeMode.EAGER);
        newName.addValueChangeListener(change -> forgetPreview());
        setWidth("64rem");
        add(Layouts.stack(Layouts.row(subject, newName), outcome));
        getFooter().add(Buttons.plain("Cancel", this::close), Buttons.plain("Preview", this::preview), apply);
        forgetPreview();
    }

    /** For a name that was typed over a field, which may also be meant as another field in its place. */
    void propose(Name field, Name typed, Runnable replaceField) {
        subject.setValue(field);
        newName.setValue(typed.toString());
        Button replace = Buttons.plain("Replace the field instead", () -> {
            close();
            replaceField.run();
        });
        replace.setTooltipText(
                "Removes " + field + " and adds " + typed + " as an edit. Neither its values nor its users follow.");
        replace.getStyle().set("margin-inline-end", "auto");
        getFooter().addComponentAsFirst(replace);
        subject.addValueChangeListener(change -> replace.setVisible(false));
        newName.addValueChangeListener(change -> replace.setVisible(false));
        preview();
    }

    private RenameRequest request() {
        Name field = subject.getValue();
        if (field == null) {
            throw new Refusal("Choose what to rename.");
        }
        return new RenameRequest(
                object,
                field.equals(THE_OBJECT) ? null : field,
                Name.of(newName.getValue().strip()));
    }

    private void forgetPreview() {
        show(
                false,
                Layouts.muted("Everything that uses it follows, routines included. Rows, deltas and history stay."));
    }

    private void show(boolean applicable, Component... content) {
        outcome.removeAll();
        outcome.add(content);
        apply.setEnabled(applicable);
    }

    private void preview() {
        try {
            RenamePreview shown = renames.preview(request());
            token = shown.token();
            if (shown.problems().isEmpty()) {
                show(true, changes(shown));
            } else {
                show(false, new Callout(Tone.NEGATIVE, "It cannot be renamed yet:", list(shown.problems())));
            }
        } catch (RuntimeException thrown) {
            showFailure(thrown);
        }
    }

    private static Div changes(RenamePreview shown) {
        Div content = Layouts.stack();
        if (!shown.notices().isEmpty()) {
            content.add(new Callout(Tone.CAUTION, "Outside the model:", list(shown.notices())));
        }
        for (RenamePreview.Change change : shown.changes()) {
            Details details = new Details(Formats.word(change.object().kind()) + " "
                    + change.object().name() + (change.draftBy() == null ? "" : ", the draft by " + change.draftBy()));
            // Hundreds of objects may follow, so a diff is made when it is opened.
            details.addOpenedChangeListener(opening -> {
                if (details.getContent().findAny().isEmpty()) {
                    details.add(new DiffView("Now", change.before(), "After the rename", change.after()));
                }
            });
            details.setOpened(shown.changes().size() <= CHANGES_OPENED);
            content.add(details);
        }
        return content;
    }

    private static UnorderedList list(List<?> lines) {
        UnorderedList list = new UnorderedList();
        lines.forEach(line -> list.add(new ListItem(line.toString())));
        return list;
    }

    private void apply() {
        RenamePreview done;
        try {
            done = renames.apply(request(), token);
        } catch (RuntimeException thrown) {
            showFailure(thrown);
            return;
        }
        close();
        onRenamed.run();
        Notices.success("Renamed " + done.rename() + ".");
    }

    private void showFailure(RuntimeException thrown) {
        show(false, new Callout(Tone.NEGATIVE, Failure.of(thrown).message()));
    }
}
