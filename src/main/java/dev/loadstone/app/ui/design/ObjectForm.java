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

    /** The object has been activated or deleted, by anyone. */
    default void activeVersionChanged() {}

    /** Other objects or their drafts have changed. The user may be typing, so no input is to be built anew. */
    default void modelChanged() {}
}
