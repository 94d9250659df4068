package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.errors.Correction;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.StackFilter;
import dev.loadstone.service.load.errors.StackRow;
import java.util.List;
import java.util.stream.Collectors;

/** A DTP's error stack with its causes, its search and its actions. */
final class ErrorStackPage extends Div {
    private final Name dtp;
    private final transient List<Field> fields;
    private final transient ErrorStack stack;
    private final Span summary = new Span();
    private final CauseGrid causes = new CauseGrid();
    private final SearchField search = new SearchField("Search values and messages", this::narrow);
    private final Span matches = Layouts.muted("");
    private final ErrorGrid grid;
    private final Button correct;
    private final Button discard = Buttons.plain("Discard", this::askToDiscard);
    private final Button simulate;
    private final Button load;

    ErrorStackPage(DtpDefinition definition, List<Field> fields, ErrorStack stack, LoadActions actions) {
        dtp = definition.name();
        this.fields = fields;
        this.stack = stack;
        grid = new ErrorGrid(dtp, fields, stack);
        correct = Buttons.plain("Correct", () -> askToCorrect(grid.chosen()));
        simulate = Buttons.plain("Simulate", () -> SupportPaths.open(SupportPaths.simulateErrors(dtp)));
        load = Buttons.primary("Load the stack", () -> actions.run(dtp, LoadOptions.ERROR_STACK));
        causes.asSingleSelect().addValueChangeListener(change -> narrow());
        grid.addSelectionListener(selection -> showChoice());
        grid.addItemDoubleClickListener(click -> askToCorrect(List.of(click.getItem())));
        Button history = Buttons.plain("History", () -> StackHistoryPanel.openInDialog(dtp, stack));
        addClassNames("stack", "fill");
        add(new PageHeader(Caption.title(definition), summary)
                .under("Error stacks", ErrorStacksView.class)
                .actions(history, discard, correct, simulate, load));
        if (definition.repeat() == DtpDefinition.Repeat.REPLACE) {
            add(new Callout(
                    Tone.NEUTRAL,
                    "This DTP has repeat: replace. A load that replaces a request also takes that request's rows off"
                            + " the stack, and their corrections no longer apply. History keeps both."));
        }
        add(causes, Layouts.row(search, matches), Layouts.fill(grid));
        refresh();
    }

    private void refresh() {
        long rows = stack.count(dtp);
        summary.setText(Formats.count(rows, "row") + " of " + dtp + ", in source order");
        load.setEnabled(rows > 0);
        simulate.setEnabled(rows > 0);
        causes.show(stack.causes(dtp));
        narrow();
    }

    private void narrow() {
        StackFilter filter = new StackFilter(causes.asSingleSelect().getValue(), search.getValue());
        matches.setText(search.isEmpty() ? "" : Formats.count(stack.count(dtp, filter), "row") + " found");
        grid.show(filter);
        showChoice();
    }

    private void showChoice() {
        boolean any = !grid.getSelectedItems().isEmpty();
        correct.setEnabled(any);
        discard.setEnabled(any);
    }

    private void askToCorrect(List<StackRow> rows) {
        new CorrectionDialog(dtp, fields, rows, stack, this::refresh).open();
    }

    private void askToDiscard() {
        List<StackRow> rows = grid.chosen();
        Confirmation dialog = new Confirmation("Discard " + Formats.count(rows.size(), "row") + "?", "Discard", () -> {
            try {
                stack.discard(dtp, rows.stream().map(StackRow::asRead).toList());
            } catch (Conflict conflict) {
                throw new Conflict(conflict.getMessage() + " Nothing was discarded.");
            } finally {
                refresh();
            }
        });
        dialog.text("A discarded row is never loaded. Rows held behind it stay until the stack is loaded.");
        List<StackRow> corrected = rows.stream().filter(StackRow::isCorrected).toList();
        if (!corrected.isEmpty()) {
            String users = corrected.stream()
                    .flatMap(row -> row.corrections().stream())
                    .map(Correction::user)
                    .distinct()
                    .collect(Collectors.joining(", "));
            dialog.content(new Callout(
                    Tone.CAUTION,
                    "This includes " + Formats.count(corrected.size(), "row") + " corrected by " + users + "."));
        }
        dialog.destructive().open();
    }
}
