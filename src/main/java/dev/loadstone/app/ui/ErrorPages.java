package dev.loadstone.app.ui;

import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.AccessDeniedException;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.ParentLayout;
import com.vaadin.flow.router.RouterLink;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Failure;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.platform.database.Outage;
import jakarta.annotation.security.PermitAll;
import org.springframework.http.HttpStatus;

/** What stands in the place of a screen that cannot be shown. */
public final class ErrorPages {
    private ErrorPages() {}

    abstract static class ErrorPage extends Screen implements HasDynamicTitle {
        private String title = "";

        int show(HttpStatus status, VaadinIcon icon, String heading, String advice) {
            title = heading;
            removeAll();
            add(new EmptyState(icon, heading, advice, new RouterLink("Go to the start page", HomeView.class)));
            return status.value();
        }

        int showNoAccess() {
            return show(
                    HttpStatus.FORBIDDEN,
                    VaadinIcon.LOCK,
                    "No access",
                    "Your role does not include this page. An administrator can give you another.");
        }

        @Override
        public String getPageTitle() {
            return title + " · Loadstone";
        }
    }

    @ParentLayout(MainLayout.class)
    @PermitAll
    public static class UnknownAddress extends ErrorPage implements HasErrorParameter<NotFoundException> {
        @Override
        public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<NotFoundException> error) {
            return show(HttpStatus.NOT_FOUND, VaadinIcon.SEARCH, "Not found", "There is no page at this address.");
        }
    }

    @ParentLayout(MainLayout.class)
    @PermitAll
    public static class UnknownObject extends ErrorPage implements HasErrorParameter<NotFound> {
        @Override
        public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<NotFound> error) {
            return show(
                    HttpStatus.NOT_FOUND,
                    VaadinIcon.SEARCH,
                    "Not found",
                    error.getException().getMessage() + ".");
        }
    }

    @ParentLayout(MainLayout.class)
    @PermitAll
    public static class DeniedView extends ErrorPage implements HasErrorParameter<AccessDeniedException> {
        @Override
        public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<AccessDeniedException> error) {
            return showNoAccess();
        }
    }

    @ParentLayout(MainLayout.class)
    @PermitAll
    public static class Failed extends ErrorPage implements HasErrorParameter<Exception> {
        @Override
        public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<Exception> error) {
            Failure failure = Failure.of(error.getCaughtException());
            return failure.isDenial()
                    ? showNoAccess()
                    : show(
                            Outage.of(error.getCaughtException()).isPresent()
                                    ? HttpStatus.SERVICE_UNAVAILABLE
                                    : HttpStatus.INTERNAL_SERVER_ERROR,
                            VaadinIcon.WARNING,
                            "This page cannot be shown",
                            failure.message());
        }
    }
}
