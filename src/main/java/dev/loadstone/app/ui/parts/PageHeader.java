package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.RouterLink;

/** The top of a screen: where it belongs, its title with badges, a line of detail, and its actions on the right. */
public class PageHeader extends Header {
    /** A click that was meant for the old actions must not hit a new one, so those take none for a moment. */
    private static final String SETTLE = "this.animate({pointerEvents: ['none', 'none'], opacity: [0.4, 1]}, 800)";

    private final Div titleRow = Layouts.row();
    private final Div badges = Layouts.row();
    private final Div actions = Layouts.row();

    public PageHeader(String title, String detail) {
        this(title, new Span(detail));
    }

    public PageHeader(String title, Component detail) {
        titleRow.add(new H1(title), badges);
        badges.getStyle().setFlexShrink("0");
        detail.addClassName("muted");
        addClassName("page-header");
        add(Layouts.fill(new Div(titleRow, detail)), actions);
    }

    /** Puts a link to the list that this screen belongs to before the title. */
    public PageHeader under(String label, Class<? extends Component> list) {
        return under(new RouterLink(label, list));
    }

    public PageHeader under(Component link) {
        Span parent = new Span(link);
        parent.addClassName("parent");
        titleRow.addComponentAsFirst(parent);
        return this;
    }

    /** Replaces the badges. */
    public PageHeader badges(Component... components) {
        badges.removeAll();
        badges.add(components);
        return this;
    }

    /** Replaces the actions. The main one goes last. */
    public PageHeader actions(Component... components) {
        String before = actions.getElement().getTextRecursively();
        actions.removeAll();
        actions.add(components);
        if (isAttached() && !actions.getElement().getTextRecursively().equals(before)) {
            actions.getElement().executeJs(SETTLE);
        }
        return this;
    }
}
