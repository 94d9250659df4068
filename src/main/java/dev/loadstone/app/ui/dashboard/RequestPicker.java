package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.data.provider.Query;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Offers requests, the newest first. Typing a number or a part of a DTP's name finds any other. */
final class RequestPicker extends ComboBox<RequestSummary> {
    private final transient RequestMonitor monitor;
    private transient RequestFilter offered = RequestFilter.ALL;

    RequestPicker(String label, RequestMonitor monitor, Runnable onChoice) {
        this.monitor = monitor;
        setAriaLabel(label);
        setPlaceholder(label);
        setWidth("14rem");
        setItemLabelGenerator(request -> "#" + request.id() + " · " + Formats.time(request.createdAt()));
        setRenderer(new ComponentRenderer<>(request -> new Caption(
                "#" + request.id() + " " + request.dtp(),
                StatusLook.of(request.status()).word() + " · " + Formats.time(request.createdAt()))));
        setItems(this::find).setIdentifierProvider(RequestSummary::id);
        addValueChangeListener(change -> {
            if (change.isFromClient()) {
                onChoice.run();
            }
        });
    }

    static boolean isNumber(String text) {
        return text.matches("\\d{1,18}");
    }

    void show(@Nullable RequestSummary chosen, RequestFilter newOffer) {
        offered = newOffer;
        getDataProvider().refreshAll();
        setValue(chosen);
    }

    private Stream<RequestSummary> find(Query<RequestSummary, String> query) {
        String typed = query.getFilter().orElse("").replace("#", "").strip();
        RequestFilter filter = typed.isEmpty() ? offered : RequestFilter.ofDtpsWith(typed);
        // A number may also be a part of a name, as in LOAD_2024.
        List<RequestSummary> numbered = isNumber(typed) ? numbered(Long.parseLong(typed)) : List.of();
        int end = query.getOffset() + query.getLimit();
        Stream<RequestSummary> named = monitor.requests(filter, 0, end).stream()
                .filter(request -> numbered.stream().noneMatch(first -> first.id() == request.id()));
        return Stream.concat(numbered.stream(), named).limit(end).skip(query.getOffset());
    }

    private List<RequestSummary> numbered(long id) {
        try {
            return List.of(monitor.request(id));
        } catch (NotFound unknown) {
            return List.of();
        }
    }
}
