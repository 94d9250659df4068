package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.data.provider.Query;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Offers requests, the newest first. Typing a number or a DTP's name finds any other. */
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
        int offset = query.getOffset();
        int limit = query.getLimit();
        if (!isNumber(typed)) {
            Name dtp = Name.of(typed);
            return monitor.requests(dtp.isLegal() ? RequestFilter.ofDtp(dtp) : offered, offset, limit).stream();
        }
        try {
            return Stream.of(monitor.request(Long.parseLong(typed))).skip(offset);
        } catch (NotFound unknown) {
            return Stream.empty();
        }
    }
}
