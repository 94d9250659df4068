package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.service.advice.Advice;
import java.util.List;

/** The part of an editor that differs by kind. The frame around it saves, checks, activates and lists the problems. */
public interface ObjectForm {
    /** It gets all the height that the frame leaves. */
    Component component();

    /** The object's own problems: at the start, and after every change. */
    void showProblems(List<Problem> problems);

    /** The advisor's findings in the object's routines, given just before its problems. */
    default void showAdvice(List<Advice> advice) {}

    /** Brings the place into view. */
    void goTo(Place where, int line);

    /** The edited definition has become the active one. */
    default void activated() {}

    /** What activating will do beyond the obvious, such as to stored rows. If there is anything, the user is asked. */
    default List<String> consequences() {
        return List.of();
    }
}
