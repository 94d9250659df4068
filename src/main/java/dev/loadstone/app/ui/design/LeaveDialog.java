package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeLeaveEvent.ContinueNavigationAction;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.model.value.Name;
import java.util.function.Consumer;

/**
 * Holds up a navigation until the user has said what becomes of the unsaved work. The browser waits for that answer, so
 * the dialog stays open behind the questions that saving may ask.
 */
final class LeaveDialog extends Dialog {
    private final ContinueNavigationAction navigation;

    /** {@code saveAnd} gets what is to follow a successful save. */
    LeaveDialog(Name object, ContinueNavigationAction navigation, Consumer<Runnable> saveAnd) {
        super("Leave without saving?");
        this.navigation = navigation;
        setCloseOnOutsideClick(false);
        addDialogCloseActionListener(escape -> stay());
        add(new Span("Your changes to " + object + " are not saved."));
        getFooter()
                .add(
                        Buttons.plain("Stay", this::stay),
                        Buttons.plain("Discard changes", this::leave),
                        Buttons.primary("Save and leave", () -> saveAnd.accept(this::leave)));
    }

    void stay() {
        if (isOpened()) {
            close();
            navigation.cancel();
        }
    }

    private void leave() {
        close();
        navigation.proceed();
    }
}
