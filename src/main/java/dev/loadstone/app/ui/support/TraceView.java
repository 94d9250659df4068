package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.monitor.RequestsView;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.trace.Trace;
import dev.loadstone.service.simulation.trace.Traces;
import jakarta.annotation.security.RolesAllowed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Route(value = "requests/:id(\\d{1,18})/trace", layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class TraceView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient WorkbenchServices tools;
    private final transient Traces traces;
    private final Div result = Layouts.stack();
    private long id;
    private int searches;
    private @Nullable KeyField key;

    TraceView(WorkbenchServices tools, Traces traces) {
        this.tools = tools;
        this.traces = traces;
        scrollAsWhole();
    }

    /** The key is in the address, so that a trace can be passed on. */
    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        id = event.getRouteParameters().getLong("id").orElseThrow();
        RequestSummary request = tools.monitor().request(id);
        Model model = tools.models().model();
        List<Field> fields = model.extractedFields(Name.ofId(request.source()))
                .orElseThrow(() -> new NotFound("source or store", request.source()));
        Map<Name, String> given = new LinkedHashMap<>();
        fields.forEach(field -> event.getLocation()
                .getQueryParameters()
                .getSingleParameter(field.name().id())
                .ifPresent(text -> given.put(field.name(), text)));
        KeyField entered = new KeyField("Source field", fields, given, this::submit);
        key = entered;
        removeAll();
        add(
                new PageHeader(
                                "Trace a key",
                                new Span(
                                        new Span("Through "),
                                        new Anchor(MonitorPaths.request(id), "request #" + id),
                                        new Span(" of " + request.dtp() + ", from " + request.source() + " into "
                                                + request.target())))
                        .under("Requests", RequestsView.class)
                        .badges(StatusLook.of(request.status()).badge()),
                Layouts.fields(entered, Buttons.primary("Trace", this::submit)),
                result);
        int search = ++searches;
        if (given.isEmpty()) {
            show(
                    search,
                    new EmptyState(
                            VaadinIcon.SEARCH,
                            "Where did a row go?",
                            "Choose a source field and type its value, such as a document's number."));
            return;
        }
        show(search, new EmptyState(VaadinIcon.SEARCH, "Searching the request's packages", "Nothing is stored."));
        Map<Name, String> texts = entered.texts();
        tools.background()
                .run(
                        () -> traces.trace(request.id(), KeyField.parse(fields, texts)),
                        trace -> show(search, describe(trace, request, model)),
                        failure -> show(search, new Callout(Tone.NEGATIVE, failure.message())));
    }

    private void submit() {
        Map<String, String> query = new LinkedHashMap<>();
        Objects.requireNonNull(key).texts().forEach((field, text) -> query.put(field.id(), text));
        UI.getCurrent().navigate(SupportPaths.trace(id), QueryParameters.simple(query));
    }

    private void show(int search, Component content) {
        if (search == searches) {
            result.removeAll();
            result.add(content);
        }
    }

    private static Component describe(Trace trace, RequestSummary request, Model model) {
        Div all = Layouts.stack();
        if (!trace.notes().isEmpty()) {
            all.add(new Callout(
                    trace.rows().isEmpty() ? Tone.NEUTRAL : Tone.CAUTION, String.join("\n", trace.notes())));
        }
        trace.rows().forEach(row -> all.add(new RowTracePanel(row, request, model)));
        trace.excluded()
                .forEach(row -> all.add(new Panel(
                                "Not read",
                                "The filter on " + String.join(" and ", row.fields()) + " does not pass this row.",
                                RowTracePanel.values(row.source()))
                        .actions(new StatusBadge(Tone.NEUTRAL, VaadinIcon.FILTER, "Excluded"))));
        return all;
    }

    @Override
    public String getPageTitle() {
        return "Trace through request " + id + " · Loadstone";
    }
}
