package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.Composite;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.service.advice.Advice;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The start, end and expert routines and the global parts, one at a time. */
final class RoutinesTab extends Composite<PartList> {
    private static final List<RoutineKind> ORDER =
            List.of(RoutineKind.START, RoutineKind.END, RoutineKind.EXPERT, RoutineKind.GLOBAL, RoutineKind.GLOBAL_2);

    private final EditedTransformation edited;
    private final Map<RoutineKind, RoutineEditor> editors = new EnumMap<>(RoutineKind.class);
    private final Callout expertConflict;
    private RoutineKind chosen;
    private List<Problem> problems = List.of();
    private List<Advice> advice = List.of();

    RoutinesTab(EditedTransformation edited) {
        this.edited = edited;
        chosen = ORDER.stream().filter(edited.definition()::has).findFirst().orElse(RoutineKind.START);
        expertConflict = new Callout(
                Tone.CAUTION,
                "An expert routine takes the place of lookups, rules, and the start and end routines.",
                Layouts.row(Buttons.small("Remove those", this::askToKeepOnlyExpert)));
    }

    @Override
    protected PartList initContent() {
        return new PartList();
    }

    void showProblems(List<Problem> found) {
        problems = found;
        editors.forEach((kind, editor) -> editor.setProblems(problemsOf(kind)));
        refresh();
    }

    void setAdvice(List<Advice> found) {
        advice = found;
        editors.forEach((kind, editor) -> editor.setAdvice(found, kind.where()));
    }

    void followModel() {
        editors.values().forEach(editor -> editor.setScope(edited.scope()));
    }

    void reveal(RoutineKind kind, int line) {
        chosen = kind;
        reopen();
        editorOf(kind).goToLine(line);
    }

    void reopen() {
        RoutineEditor editor = editorOf(chosen);
        editor.setScope(edited.scope());
        editor.setValue(edited.definition().routine(chosen));
        editor.setProblems(problemsOf(chosen));
        editor.setAdvice(advice, chosen.where());
        getContent().showForm(expertConflict, editor);
        refresh();
    }

    void refresh() {
        TransformationDefinition definition = edited.definition();
        getContent().clearEntries();
        for (RoutineKind kind : ORDER) {
            String size = definition.has(kind)
                    ? Formats.count(definition.routine(kind).lines().count(), "line")
                    : "Empty";
            getContent()
                    .addEntry(
                            RoutinePlace.of(kind).title(),
                            size,
                            problemsOf(kind).size(),
                            kind == chosen,
                            () -> {
                                chosen = kind;
                                reopen();
                            });
        }
        boolean hasMore = !definition.rules().isEmpty()
                || !definition.lookups().isEmpty()
                || !definition.groups().isEmpty()
                || definition.has(RoutineKind.START)
                || definition.has(RoutineKind.END);
        expertConflict.setVisible(
                chosen == RoutineKind.EXPERT && definition.has(RoutineKind.EXPERT) && hasMore && edited.isEditable());
    }

    private RoutineEditor editorOf(RoutineKind kind) {
        return editors.computeIfAbsent(kind, missing -> {
            RoutineEditor editor = Layouts.fill(new RoutineEditor(RoutinePlace.of(kind)));
            editor.setReadOnly(!edited.isEditable());
            editor.onEdit(code -> edited.setRoutine(kind, code));
            return editor;
        });
    }

    private List<Problem> problemsOf(RoutineKind kind) {
        return problems.stream()
                .filter(problem -> problem.where().equals(kind.where()))
                .toList();
    }

    private void askToKeepOnlyExpert() {
        new Confirmation("Keep only the expert routine?", "Remove the rest", edited::keepOnlyExpertRoutine)
                .text("All rules, rule groups and lookups are removed, and so are the start and end routines.")
                .destructive()
                .open();
    }
}
