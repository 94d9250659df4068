package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.Correction;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Edits one or several rows of an error stack. Only the fields that the user changes are written. */
final class CorrectionDialog {
    private final Map<String, String> changes = new LinkedHashMap<>();
    private final Confirmation dialog;

    CorrectionDialog(Name dtp, List<Field> fields, List<ErrorEntry> entries, ErrorStack stack, Runnable onSaved) {
        ErrorEntry first = entries.get(0);
        dialog = new Confirmation("Correct " + Formats.count(entries.size(), "row"), "Save", () -> {
            stack.correct(dtp, entries.stream().map(ErrorEntry::id).toList(), changes);
            Notices.success("Corrected. Load the stack to take the rows into the target.");
            onSaved.run();
        });
        dialog.setWidth("46rem");
        dialog.setConfirmable(false);
        dialog.content(
                entries.size() == 1
                        ? new Callout(first.held() ? Tone.CAUTION : Tone.NEGATIVE, first.message())
                        : Layouts.muted("A field that you change gets that value in all of these rows."));
        Div form = new Div();
        form.addClassName("field-form");
        fields.forEach(field -> form.add(input(field, entries)));
        dialog.content(form);
        if (entries.size() == 1) {
            stack.corrections(dtp, first.id()).forEach(edit -> dialog.content(Layouts.muted(describe(edit))));
        }
    }

    void open() {
        dialog.open();
    }

    private TextField input(Field field, List<ErrorEntry> entries) {
        List<String> values = entries.stream()
                .map(entry -> entry.row().getOrDefault(field.name().id(), ""))
                .distinct()
                .toList();
        TextField input = new TextField(
                field.name().toString(), values.size() == 1 ? values.get(0) : "", values.size() == 1 ? "" : "Various");
        input.setSuffixComponent(Layouts.muted(field.type().toString()));
        input.setValueChangeMode(ValueChangeMode.EAGER);
        input.addValueChangeListener(change -> {
            changes.put(field.name().toString(), change.getValue());
            dialog.setConfirmable(true);
        });
        return input;
    }

    private static String describe(Correction edit) {
        return edit.user() + " changed " + edit.field() + " from " + InvalidValue.quote(edit.oldText()) + " to "
                + InvalidValue.quote(edit.newText()) + " at " + Formats.time(edit.at()) + ".";
    }
}
