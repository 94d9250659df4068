package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.icon.VaadinIcon;

public final class Buttons {
    private Buttons() {}

    public static Button plain(String text, Runnable action) {
        return new Button(text, click -> action.run());
    }

    /** The one main action of a screen or dialog. */
    public static Button primary(String text, Runnable action) {
        return styled(plain(text, action), ButtonVariant.LUMO_PRIMARY);
    }

    /** For the rows of a grid. */
    public static Button small(String text, Runnable action) {
        return styled(plain(text, action), ButtonVariant.LUMO_SMALL);
    }

    /** Looks like a link. */
    public static Button inline(String text, Runnable action) {
        return styled(plain(text, action), ButtonVariant.LUMO_TERTIARY_INLINE);
    }

    /** The label is its tooltip, and its name for screen readers. */
    public static Button icon(VaadinIcon icon, String label, Runnable action) {
        Button button = new Button(icon.create(), click -> action.run());
        button.setAriaLabel(label);
        button.setTooltipText(label);
        return styled(button, ButtonVariant.LUMO_TERTIARY, ButtonVariant.LUMO_ICON, ButtonVariant.LUMO_SMALL);
    }

    private static Button styled(Button button, ButtonVariant... variants) {
        button.addThemeVariants(variants);
        return button;
    }
}
