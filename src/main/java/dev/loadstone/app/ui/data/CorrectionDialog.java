package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.StackRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Edits one or several rows of an error stack. Only the fields that the user changes are written, and only to the rows
 * as they were shown.
 */
final class CorrectionDialog {
    private final Name dtp;
    private final ErrorStack stack;
    private final Runnable onChange;
    private final Confirmation dialog;
    private final List<CorrectionField> inputs = new ArrayList<>();
    private final Div intro = new Div();
    private final Div earlier = Layouts.stack();
    private final Checkbox overwrite = new Checkbox("", ticked -> showState());

    /** The fields that somebody else has changed while this dialog was open. */
    private final Set<String> contested = new HashSet<>();

    private List<StackRow> rows = List.of();

    CorrectionDialog(Name dtp, List<Field> fields, List<StackRow> chosen, ErrorStack stack, Runnable onChange) {
        this.dtp = dtp;
        this.stack = stack;
        this.onChange = onChange;
        dialog = new Confirmation("Correct " + Formats.count(chosen.size(), "row"), "Save", this::save);
        dialog.setWidth("46rem");
        dialog.setCloseOnOutsideClick(false);
        Div form = new Div();
        form.addClassName("field-form");
        fields.forEach(field -> inputs.add(new CorrectionField(field, this::showState)));
        inputs.forEach(form::add);
        dialog.content(intro, form, earlier, overwrite);
        show(chosen);
    }

    void open() {
        dialog.open();
    }

    private void save() {
        try {
            stack.correct(dtp, rows.stream().map(StackRow::asRead).toList(), changes());
        } catch (Conflict conflict) {
            catchUp();
            throw new Conflict(conflict.getMessage() + " Nothing was saved, and what you typed is still here.");
        }
        Notices.success("Corrected. Load the stack to take the rows into the target.");
        onChange.run();
    }

    private Map<String, String> changes() {
        Map<String, String> changes = new LinkedHashMap<>();
        inputs.forEach(input -> input.change().ifPresent(text -> changes.put(input.id(), text)));
        return changes;
    }

    /** Shows the rows as they are now, so that the next Save builds on what the user sees. */
    private void catchUp() {
        Map<Long, StackRow> before =
                rows.stream().collect(Collectors.toMap(row -> row.entry().ordinal(), row -> row));
        List<StackRow> now = stack.reread(dtp, rows);
        for (StackRow row : now) {
            StackRow old = Objects.requireNonNull(before.get(row.entry().ordinal()));
            inputs.stream()
                    .filter(input -> !input.valueIn(row).equals(input.valueIn(old)))
                    .forEach(input -> contested.add(input.id()));
        }
        overwrite.setValue(false);
        show(now);
        onChange.run();
    }

    private void show(List<StackRow> current) {
        rows = current;
        intro.removeAll();
        earlier.removeAll();
        if (rows.isEmpty()) {
            intro.add(Layouts.muted("No row is left on the stack to take this correction."));
        } else {
            dialog.setHeaderTitle("Correct " + Formats.count(rows.size(), "row"));
            inputs.forEach(input -> input.show(rows));
            intro.add(
                    rows.size() == 1
                            ? cause(rows.getFirst())
                            : Layouts.muted("A field that you change gets that value in all of these rows."));
        }
        if (rows.size() == 1) {
            rows.getFirst()
                    .corrections()
                    .forEach(edit -> earlier.add(Layouts.muted(
                            edit.user() + " changed " + edit.describe() + " at " + Formats.time(edit.at()) + ".")));
        }
        showState();
    }

    private static Callout cause(StackRow row) {
        ErrorEntry entry = row.entry();
        return row.isCorrected()
                ? new Callout(Tone.NEUTRAL, "Before its correction: " + entry.message())
                : new Callout(entry.held() ? Tone.CAUTION : Tone.NEGATIVE, entry.message());
    }

    private void showState() {
        Set<String> changed = changes().keySet();
        List<String> clashes = changed.stream().filter(contested::contains).toList();
        overwrite.setLabel("Replace the other correction of " + String.join(", ", clashes) + " with mine");
        overwrite.setVisible(!clashes.isEmpty());
        dialog.setConfirmable(!rows.isEmpty() && !changed.isEmpty() && (clashes.isEmpty() || overwrite.getValue()));
    }
}
