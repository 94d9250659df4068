package dev.loadstone.app.ui;

import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.login.LoginForm;
import com.vaadin.flow.component.login.LoginI18n;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.loadstone.app.ui.parts.Layouts;
import java.util.Set;

@Route("login")
@PageTitle("Sign in · Loadstone")
@AnonymousAllowed
public class LoginView extends Main implements BeforeEnterObserver {
    private static final String CHANGED = "changed";
    static final String AFTER_CHANGE_OF_ACCOUNT = "login?" + CHANGED;

    private final LoginForm form = new LoginForm();
    private final Span signedOut = Layouts.muted("You were signed out, because your account was changed or deleted.");

    public LoginView() {
        form.setAction("login");
        form.setForgotPasswordButtonVisible(false);
        addClassName("sign-in");
        add(new Brand(), signedOut, form);
    }

    private static LoginI18n texts(boolean throttled) {
        LoginI18n texts = LoginI18n.createDefault();
        texts.getForm().setTitle("Sign in");
        texts.getForm().setUsername("User");
        texts.getForm().setSubmit("Sign in");
        texts.getErrorMessage().setTitle("That did not work");
        texts.getErrorMessage()
                .setMessage(
                        throttled
                                ? "There were too many attempts. Wait a few minutes, and try again."
                                : "Check the user name and the password, and try again.");
        return texts;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Set<String> parameters =
                event.getLocation().getQueryParameters().getParameters().keySet();
        form.setI18n(texts(parameters.contains("throttled")));
        signedOut.setVisible(parameters.contains(CHANGED));
        form.setError(parameters.contains("error"));
    }
}
