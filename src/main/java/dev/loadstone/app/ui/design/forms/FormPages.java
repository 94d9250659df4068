package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.TabSheet;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A form's tabs. Each knows which parts it edits, and shows how many problems they have. */
final class FormPages extends TabSheet {
    private record Page(Tab tab, Span count, List<Place> parts) {
        boolean holds(Place where) {
            return parts.contains(where.root());
        }
    }

    private final Div nextSteps = Layouts.row();
    private final List<Page> pages = new ArrayList<>();
    private final List<Runnable> renewals = new ArrayList<>();

    /** A page that is as long as its content. */
    static Div page(Component... content) {
        Div page = Layouts.stack(content);
        page.addClassName("form-page");
        return page;
    }

    /** A page that is all one component, such as a code editor. */
    static Div whole(Component content) {
        Div page = page(Layouts.fill(content));
        page.addClassName("whole");
        return page;
    }

    Tab addPage(String title, Component content, Place... parts) {
        Span count = new Span();
        count.addClassNames("badge", "tab-count", Tone.NEGATIVE.className());
        count.setVisible(false);
        Tab tab = new Tab(title);
        tab.add(count);
        pages.add(new Page(tab, count, List.of(parts)));
        return add(tab, content);
    }

    /** Its content is made anew whenever it is opened. */
    Tab addLivePage(String title, Supplier<Component> content) {
        Div page = whole(new Div());
        Tab tab = addPage(title, page);
        Runnable renew = () -> {
            page.removeAll();
            if (tab.equals(getSelectedTab()) && tab.isEnabled()) {
                page.add(Layouts.fill(content.get()));
            }
        };
        renewals.add(renew);
        addSelectedChangeListener(change -> renew.run());
        return tab;
    }

    void renewLivePages() {
        renewals.forEach(Runnable::run);
    }

    /** Puts the next steps beside the tabs, as soon as there is an active version to take them with. */
    void offerOnceActive(FormContext<?> editing, Component... steps) {
        nextSteps.add(steps);
        nextSteps.addClassName("next-steps");
        nextSteps.setVisible(editing.isActive());
        setSuffixComponent(nextSteps);
    }

    void showNextSteps(boolean active) {
        nextSteps.setVisible(active);
    }

    void showProblems(List<Problem> problems) {
        for (Page page : pages) {
            long count =
                    problems.stream().map(Problem::where).filter(page::holds).count();
            page.count().setText(Formats.count(count));
            page.count().setTitle(Formats.count(count, "problem"));
            page.count().setVisible(count > 0);
        }
    }

    void goTo(Place where) {
        pages.stream()
                .filter(page -> page.tab().isVisible() && page.holds(where))
                .findFirst()
                .ifPresent(page -> setSelectedTab(page.tab()));
    }

    static List<Problem> at(Place where, List<Problem> problems) {
        return problems.stream()
                .filter(problem -> problem.where().equalsIgnoreCase(where))
                .toList();
    }
}
