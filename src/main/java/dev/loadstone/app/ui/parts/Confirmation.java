package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;

/** Asks before something is done. If the action is refused, the dialog stays open and shows why. */
public class Confirmation extends Dialog {
    /** The click waits a moment, as a field reports its value only after the key has gone down. */
    private static final String CONFIRM_ON_ENTER = """
            this.addEventListener("keydown", (event) => {
              const inText = event.target.closest("vaadin-text-field, vaadin-password-field, vaadin-integer-field");
              if (event.key === "Enter" && inText && !event.repeat && !event.isComposing) {
                setTimeout(() => $0.click());
              }
            });""";

    private final Div body = Layouts.stack();
    private final Div refusal = new Div();
    private final Button confirm;
    private boolean done;

    public Confirmation(String title, String verb, Runnable action) {
        confirm = Buttons.primary(verb, () -> attempt(action));
        setHeaderTitle(title);
        setWidth("32rem");
        add(Layouts.stack(body, refusal));
        getFooter().add(Buttons.plain("Cancel", this::close), confirm);
        body.getElement().executeJs(CONFIRM_ON_ENTER, confirm.getElement());
    }

    public Confirmation text(String text) {
        return content(new Span(text));
    }

    public Confirmation content(Component... components) {
        body.add(components);
        return this;
    }

    /** For an action that loses something. */
    public Confirmation destructive() {
        confirm.addThemeVariants(ButtonVariant.LUMO_ERROR);
        return this;
    }

    /** Runs when the dialog is closed in any way without the action. */
    public Confirmation onCancel(Runnable listener) {
        addOpenedChangeListener(change -> {
            if (!change.isOpened() && !done) {
                listener.run();
            }
        });
        return this;
    }

    public void setConfirmable(boolean confirmable) {
        confirm.setEnabled(confirmable);
    }

    private void attempt(Runnable action) {
        // A closed dialog still gets the clicks that were on their way.
        if (done) {
            return;
        }
        refusal.removeAll();
        try {
            action.run();
            done = true;
            close();
        } catch (RuntimeException thrown) {
            refusal.add(new Callout(Tone.NEGATIVE, Failure.of(thrown).message()));
            refusal.scrollIntoView();
        }
    }
}
