package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.design.ObjectForm;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.service.advice.Advice;
import java.util.List;

/** A library, which is all code. */
final class LibraryForm implements ObjectForm {
    private final RoutineEditor editor = new RoutineEditor(RoutinePlace.LIBRARY);
    private final Div page = FormPages.whole(editor);

    LibraryForm(FormContext<LibraryDefinition> editing) {
        LibraryDefinition library = editing.definition();
        editor.setValue(library.code());
        editor.setReadOnly(editing.isReadOnly());
        editor.setScope(RoutineScope.of(editing.model(), List.of()));
        Checkbox include = new Checkbox("Text for INCLUDE, which is checked where it is included", library.include());
        include.setReadOnly(editing.isReadOnly());
        include.addValueChangeListener(change -> editing.change(new LibraryDefinition(
                library.name(), library.description(), editing.definition().code(), change.getValue())));
        editor.onEdit(code ->
                editing.change(new LibraryDefinition(library.name(), library.description(), code, include.getValue())));
        page.addComponentAsFirst(include);
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void showProblems(List<Problem> problems) {
        editor.setProblems(problems);
    }

    @Override
    public void showAdvice(List<Advice> advice) {
        editor.setAdvice(advice, Place.CODE);
    }

    @Override
    public void goTo(Place where, int line) {
        editor.goToLine(line);
    }
}
