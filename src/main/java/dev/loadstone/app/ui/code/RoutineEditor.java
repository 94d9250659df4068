package dev.loadstone.app.ui.code;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.service.advice.Advice;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A code editor with the routine's signature and templates above it, and its problems listed below. */
public class RoutineEditor extends Div {
    private final RoutinePlace place;
    private final CodeEditor editor;
    private final MenuBar templates = new MenuBar();
    private final Div problemList = new Div();
    private @Nullable RoutineScope scope;
    private List<Suggestion> suggested = List.of();

    public RoutineEditor(RoutinePlace place) {
        this.place = place;
        editor = new CodeEditor(
                place == RoutinePlace.FORMULA ? CodeEditor.Language.FORMULA : CodeEditor.Language.ABAP, place.title());
        editor.setPlaceholder(
                place == RoutinePlace.FORMULA ? "QUANTITY * PRICE" : "Type or paste ABAP. Ctrl+Space completes.");
        Span signature = Layouts.fill(Layouts.muted(place.signature()));
        signature.addClassName("signature");
        problemList.addClassName("problem-list");
        addClassNames("stack", "routine-editor");
        add(Layouts.row(signature, templates), editor, problemList);
        offerTemplates();
        editor.addValueChangeListener(change -> suggest());
    }

    private void offerTemplates() {
        templates.addThemeVariants(
                MenuBarVariant.LUMO_SMALL, MenuBarVariant.LUMO_TERTIARY, MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        SubMenu menu = templates.addItem("Templates").getSubMenu();
        Template.of(place).forEach(template -> menu.addItem(template.title(), click -> editor.insert(template.code())));
        setReadOnly(false);
    }

    public String getValue() {
        return editor.getValue();
    }

    public void setValue(String code) {
        editor.setValue(code);
    }

    public final void setReadOnly(boolean readOnly) {
        editor.setReadOnly(readOnly);
        templates.setVisible(!readOnly && !Template.of(place).isEmpty());
    }

    public void setScope(RoutineScope scope) {
        this.scope = scope;
        suggest();
    }

    private void suggest() {
        List<Suggestion> current = scope == null ? List.of() : Suggestions.of(place, scope, getValue());
        if (!current.equals(suggested)) {
            suggested = current;
            editor.setSuggestions(current);
        }
    }

    /** Called with the code whenever the user pauses in typing: the moment to check it and {@link #setProblems}. */
    public void onEdit(Consumer<String> listener) {
        editor.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                listener.accept(change.getValue());
            }
        });
    }

    /** Takes the problems of this routine only, with lines that count within it. */
    public void setProblems(List<Problem> problems) {
        editor.setProblems(problems);
        problemList.removeAll();
        for (Problem problem : problems) {
            Button line = Buttons.inline("Line " + problem.line(), () -> goToLine(problem.line()));
            problemList.add(new Div(Tone.NEGATIVE.icon().create(), line, new Span(problem.message())));
        }
    }

    /** Shows that part of an object's advice which is for this routine. */
    public void setAdvice(List<Advice> found, Place where) {
        editor.setAdvice(
                found.stream().filter(advice -> advice.where().equals(where)).toList());
    }

    public void goToLine(int line) {
        editor.goToLine(line);
    }

    public void setBreakpoints(List<CodeEditor.Stop> breakpoints) {
        editor.setBreakpoints(breakpoints);
    }

    public void onMarginClick(IntConsumer listener) {
        editor.onMarginClick(listener);
    }

    public void setMark(CodeEditor.Mark mark) {
        editor.setMark(mark);
    }
}
