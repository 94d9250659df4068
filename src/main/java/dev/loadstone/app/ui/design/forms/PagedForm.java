package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import dev.loadstone.app.ui.design.ObjectForm;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import java.util.List;

/** A form of several tabs, which leads to a problem's tab and marks its field. */
abstract class PagedForm implements ObjectForm {
    final FormPages pages = new FormPages();
    final Inputs inputs;

    PagedForm(boolean readOnly) {
        inputs = new Inputs(readOnly, this::publish);
    }

    /** Hands what the fields hold to the editor, after each edit. */
    abstract void publish();

    @Override
    public Component component() {
        return pages;
    }

    @Override
    public void showProblems(List<Problem> problems) {
        pages.showProblems(problems);
        inputs.showProblems(problems);
    }

    @Override
    public void goTo(Place where, int line) {
        pages.goTo(where);
        inputs.focus(where);
    }
}
