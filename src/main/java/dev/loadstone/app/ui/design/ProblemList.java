package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.problem.Problem;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Problems, each with a link to its place. It takes no room while there are none. */
final class ProblemList extends Div {
    private static final int MOST_SHOWN = 200;

    private final Consumer<Problem> goTo;

    ProblemList(Consumer<Problem> goTo) {
        this.goTo = goTo;
        addClassName("problems");
        getElement().setAttribute("role", "region").setAttribute("aria-label", "Problems");
    }

    /** The owner of a problem is empty text if it is the open object. */
    void show(List<Problem> problems, Function<Problem, String> owner) {
        removeAll();
        setVisible(!problems.isEmpty());
        Div lines = new Div();
        lines.addClassName("problem-list");
        problems.stream()
                .limit(MOST_SHOWN)
                .forEach(problem -> lines.add(new Div(
                        Tone.NEGATIVE.icon().create(),
                        Buttons.inline(place(problem, owner.apply(problem)), () -> goTo.accept(problem)),
                        new Span(problem.message()))));
        add(new H2(Formats.count(problems.size(), "problem")), lines);
    }

    private static String place(Problem problem, String owner) {
        String place = Stream.of(
                        owner, problem.where().toString(), problem.column() > 0 ? "line " + problem.line() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return place.isEmpty() ? problem.object() : place;
    }
}
