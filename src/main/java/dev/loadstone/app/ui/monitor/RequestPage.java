package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.RequestOffers;
import dev.loadstone.service.request.PackageSummary;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Everything about one request. Its parts stay in place and only change their figures, so that nothing flickers. */
final class RequestPage extends Div {
    /** More would be thinner than a pixel, and make each push large. */
    private static final int MOST_PACKAGES_DRAWN = 1_000;

    private final transient RequestMonitor monitor;
    private final long id;
    private final RequestHeader header;
    private final RequestProgress progress = new RequestProgress();
    private final RowBalance balance = new RowBalance();
    private final PackageTimeline timeline = new PackageTimeline();
    private final Span timelineNote = Layouts.muted("");
    private final Panel packagePanel =
            new Panel("Packages", "Where each worker's time went", timeline).actions(timelineNote);
    private final LookupTable lookups = new LookupTable();
    private final MessagePanel messages;
    private final transient Function<RequestSummary, Optional<Component>> adviceOn;
    private final Div advice = new Div();
    private final RequestFacts facts = new RequestFacts();

    RequestPage(
            RequestMonitor monitor,
            LoadActions actions,
            RequestSummary request,
            Model model,
            Function<RequestSummary, Optional<Component>> adviceOn) {
        this.adviceOn = adviceOn;
        this.monitor = monitor;
        id = request.id();
        RequestOffers offers = actions.offers(request);
        header = new RequestHeader(request, offers, actions);
        messages = new MessagePanel(
                request,
                !request.status().hasEnded() || offers.has(RequestOffers.Action.INVESTIGATE),
                MessagePlaces.of(model, Name.ofId(request.dtp())),
                message -> DesignPaths.ofPlace(model, Name.ofId(request.dtp()), message.where(), message.line()));
        addClassNames("stack", "request-page");
        add(
                header,
                header.obstacles(),
                messages.cause(),
                progress,
                balance,
                packagePanel,
                lookups,
                messages,
                advice,
                facts);
        show(request);
    }

    /** Returns whether the request is still under way. */
    boolean refresh() {
        RequestSummary request = monitor.request(id);
        show(request);
        return !request.status().hasEnded();
    }

    /** What can be done with a request depends on the model too. */
    void refreshActions() {
        header.show(monitor.request(id));
    }

    private void show(RequestSummary request) {
        int skipped = Math.max(0, request.totals().packages() - MOST_PACKAGES_DRAWN);
        List<PackageSummary> packages = monitor.packages(id, skipped, MOST_PACKAGES_DRAWN + DtpDefinition.MAX_WORKERS);
        header.show(request);
        progress.show(request);
        balance.show(request);
        timeline.show(request, packages);
        timelineNote.setText(skipped == 0 ? "" : "The last " + Formats.count(packages.size(), "package"));
        boolean expired = packages.isEmpty()
                && request.status() == RequestStatus.GREEN
                && request.totals().packages() > 0;
        if (expired) {
            timelineNote.setText("The detail of "
                    + Formats.count(request.totals().packages(), "package") + " is past its retention");
        }
        timeline.setVisible(!expired);
        packagePanel.setVisible(!packages.isEmpty() || expired);
        lookups.show(request.totals().lookups(), packages);
        messages.show(request.status(), monitor.messages(id), packages);
        facts.show(request);
        advice.removeAll();
        if (request.status().hasEnded()) {
            adviceOn.apply(request).ifPresent(advice::add);
        }
        advice.setVisible(advice.getComponentCount() > 0);
    }
}
