package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.html.Span;

/** Makes the browser ask before it closes or reloads a page with unsaved work. */
public final class UnloadGuard extends Span {
    public UnloadGuard() {
        getElement().setAttribute("hidden", true);
        addAttachListener(attach -> getElement().executeJs("""
                const guard = (event) => {
                  if (!this.isConnected) window.removeEventListener("beforeunload", guard);
                  else if (this.armed) event.preventDefault();
                };
                window.addEventListener("beforeunload", guard);"""));
    }

    public void setArmed(boolean armed) {
        getElement().setProperty("armed", armed);
    }
}
