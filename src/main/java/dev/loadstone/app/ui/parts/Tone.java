package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.model.value.Words;

/** What a status means. Each has an icon of its own, so that colour is never the only sign. */
public enum Tone {
    POSITIVE,
    NEGATIVE,
    CAUTION,
    ACTIVE,
    NEUTRAL;

    public VaadinIcon icon() {
        return switch (this) {
            case POSITIVE -> VaadinIcon.CHECK_CIRCLE;
            case NEGATIVE -> VaadinIcon.CLOSE_CIRCLE;
            case CAUTION -> VaadinIcon.WARNING;
            case ACTIVE -> VaadinIcon.PLAY_CIRCLE;
            case NEUTRAL -> VaadinIcon.INFO_CIRCLE;
        };
    }

    public String className() {
        return Words.of(this);
    }
}
