package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import dev.loadstone.abap.parse.StopLines;
import dev.loadstone.app.ui.code.CodeEditor;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.app.ui.design.UnloadGuard;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The routines of a simulation, with their breakpoints. A modeler can edit them without saving. */
final class CodePanel extends Div {
    private final Select<SimulatedCode> choice = new Select<>();
    private final Div editorSlot = Layouts.fill(Layouts.stack());
    private final Div editActions;
    private final UnloadGuard guard = new UnloadGuard();
    private final BreakpointList breakpoints = new BreakpointList(this::refreshMargin);
    private final Map<Place, String> edited = new HashMap<>();
    private transient List<SimulatedCode> routines = List.of();
    private transient RoutineScope scope = RoutineScope.of(Model.EMPTY, List.of());
    private List<Problem> problems = List.of();
    private @Nullable RoutineEditor editor;
    private Place markedWhere = Place.NONE;
    private CodeEditor.Mark mark = CodeEditor.Mark.NONE;
    private boolean locked;

    CodePanel(Runnable runAgain, Runnable save) {
        choice.setAriaLabel("Routine");
        choice.setItemLabelGenerator(SimulatedCode::title);
        choice.addValueChangeListener(change -> openEditor());
        editActions = Layouts.row(
                Buttons.small("Run again on the same rows", runAgain),
                Buttons.small("Save as draft", save),
                Buttons.inline("Undo edits", () -> {
                    edited.clear();
                    runAgain.run();
                }));
        addClassNames("stack", "code-panel");
        add(choice, editorSlot, editActions, breakpoints, guard);
    }

    /** Takes the saved code. Edits stay on top of it. */
    void show(List<Definition> definitions, Model model) {
        Place open = choice.getOptionalValue().map(SimulatedCode::where).orElse(Place.NONE);
        routines = SimulatedCode.of(definitions);
        scope = RoutineScope.of(model, (TransformationDefinition) definitions.get(0));
        edited.keySet().removeIf(where -> find(where).isEmpty());
        problems = List.of();
        markedWhere = Place.NONE;
        setVisible(!routines.isEmpty());
        setClassName("formulas", !hasRoutines());
        breakpoints.setVisible(hasRoutines());
        choice.setItems(routines);
        find(open)
                .or(() -> routines.stream().filter(SimulatedCode::isEditable).findFirst())
                .or(() -> routines.stream().findFirst())
                .ifPresent(choice::setValue);
    }

    boolean hasRoutines() {
        return routines.stream().anyMatch(routine -> routine.place() != RoutinePlace.FORMULA);
    }

    boolean hasFilterRoutines() {
        return routines.stream().anyMatch(routine -> routine.place() == RoutinePlace.FILTER);
    }

    private Optional<SimulatedCode> find(Place where) {
        return routines.stream()
                .filter(routine -> routine.where().equalsIgnoreCase(where))
                .findFirst();
    }

    private void openEditor() {
        editorSlot.removeAll();
        showWhetherEdited();
        choice.getOptionalValue().ifPresent(routine -> {
            RoutineEditor opened = new RoutineEditor(routine.place());
            opened.setValue(codeOf(routine));
            opened.setScope(scope);
            opened.setProblems(problems.stream().filter(routine::has).toList());
            opened.onEdit(code -> {
                edited.put(routine.where(), code);
                showWhetherEdited();
            });
            opened.onMarginClick(line -> toggleBreakpoint(routine, line));
            editor = opened;
            editorSlot.add(Layouts.fill(opened));
            lock(locked);
            refreshMargin();
        });
    }

    private String codeOf(SimulatedCode routine) {
        return edited.getOrDefault(routine.where(), routine.part().code());
    }

    private void toggleBreakpoint(SimulatedCode routine, int line) {
        // An edit may have moved the statement away from its breakpoint, which must still be removable.
        boolean isSet = breakpoints.linesOf(routine.where()).stream().anyMatch(stop -> stop.line() == line);
        breakpoints.toggle(
                routine.where(),
                isSet
                        ? line
                        : StopLines.find(codeOf(routine), line)
                                .orElseThrow(
                                        () -> new Refusal("No statement follows at which the debugger could stop.")));
    }

    private void showWhetherEdited() {
        editActions.setVisible(!edited.isEmpty());
        guard.setArmed(!edited.isEmpty());
    }

    /** While the debugger runs the code, its lines must stay where they are. */
    void lock(boolean debugging) {
        locked = debugging;
        if (editor != null) {
            editor.setReadOnly(debugging
                    || !CurrentUser.has(Role.MODELER)
                    || choice.getOptionalValue()
                            .filter(SimulatedCode::isEditable)
                            .isEmpty());
        }
    }

    private void refreshMargin() {
        SimulatedCode open = choice.getValue();
        if (editor != null && open != null) {
            editor.setBreakpoints(breakpoints.linesOf(open.where()));
            editor.setMark(open.where().equalsIgnoreCase(markedWhere) ? mark : CodeEditor.Mark.NONE);
        }
    }

    BreakpointList breakpoints() {
        return breakpoints;
    }

    void blame(Place where, int line) {
        point(where, new CodeEditor.Mark(line, "failing"));
    }

    void showStop(Place where, int line) {
        point(where, new CodeEditor.Mark(line, "current"));
    }

    private void point(Place where, CodeEditor.Mark at) {
        markedWhere = where;
        mark = at;
        find(where).ifPresent(choice::setValue);
        refreshMargin();
    }

    void showProblems(List<Problem> found) {
        problems = found;
        routines.stream()
                .filter(routine -> found.stream().anyMatch(routine::has))
                .findFirst()
                .ifPresent(choice::setValue);
        openEditor();
    }

    /** The objects with their edited code. */
    List<Definition> edits() {
        Map<ObjectId, Definition> objects = new LinkedHashMap<>();
        edited.forEach((where, code) -> {
            SimulatedCode routine = find(where).orElseThrow();
            Definition owner = objects.getOrDefault(routine.owner().id(), routine.owner());
            objects.put(owner.id(), new CodePart(routine.part().where(), code).putInto(owner));
        });
        return List.copyOf(objects.values());
    }

    /** Puts each edited routine into its object's draft, which keeps its other changes. */
    void saveTo(Drafts drafts, List<WorkingCopy> seen) {
        Map<ObjectId, WorkingCopy> copies = new HashMap<>();
        seen.forEach(copy -> copies.put(copy.id(), copy));
        for (Map.Entry<Place, String> edit : Map.copyOf(edited).entrySet()) {
            SimulatedCode routine = find(edit.getKey()).orElseThrow();
            WorkingCopy copy = Objects.requireNonNull(copies.get(routine.owner().id()));
            Definition saved = copy.definition()
                    .filter(current -> CodePart.of(current).contains(routine.part()))
                    .orElseThrow(
                            () -> new Conflict("The draft of " + routine.owner().name() + " has other code in "
                                    + routine.where() + ", which saving would lose. Use drafts, and edit that."));
            copies.put(
                    copy.id(), drafts.save(copy, new CodePart(routine.part().where(), edit.getValue()).putInto(saved)));
            edited.remove(edit.getKey());
        }
    }
}
