package dev.loadstone.app.ui.design;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.BeforeLeaveEvent;
import com.vaadin.flow.router.BeforeLeaveObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteParameters;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import jakarta.annotation.security.RolesAllowed;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens an object in its editor, and keeps the user from leaving unsaved work. */
@Route(
        value = "design/:kind(connection|library|area|source|store|transformation|dtp|chain)/:name",
        layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class EditorView extends Screen implements BeforeEnterObserver, BeforeLeaveObserver, HasDynamicTitle {
    private final DesignServices services;
    private final FormProviders providers;
    private @Nullable EditorFrame frame;

    EditorView(DesignServices services, FormProviders providers) {
        this.services = services;
        this.providers = providers;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        RouteParameters parameters = event.getRouteParameters();
        ObjectId id = new ObjectId(
                Words.parse(ObjectKind.class, parameters.get("kind").orElseThrow()),
                Name.ofPath(parameters.get("name").orElseThrow()));
        EditSession session = new EditSession(services.drafts(), id);

        frame = new EditorFrame(session, providers.of(id.kind()), services);
        removeAll();
        add(Layouts.fill(frame));
        QueryParameters query = event.getLocation().getQueryParameters();
        Optional<String> where = query.getSingleParameter("where");
        if (where.isPresent()) {
            int line = query.getSingleParameter("line")
                    .filter(text -> text.matches("\\d{1,9}"))
                    .map(Integer::parseInt)
                    .orElse(1);
            frame.reveal(Place.parse(where.get()), line);
        }
    }

    @Override
    public void beforeLeave(BeforeLeaveEvent event) {
        if (frame != null && frame.hasUnsavedWork()) {
            frame.askBeforeLeaving(event.postpone());
        }
    }

    @Override
    public String getPageTitle() {
        return pageTitle(frame == null ? "Designer" : frame.title());
    }

    static String pageTitle(String subject) {
        return subject + " · Loadstone";
    }
}
