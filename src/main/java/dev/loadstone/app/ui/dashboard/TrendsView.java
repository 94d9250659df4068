package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Figure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.parts.XlsxDownload;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.dashboard.ObjectTitle;
import dev.loadstone.service.dashboard.RunMeasures;
import dev.loadstone.service.dashboard.TimeSpan;
import dev.loadstone.service.dashboard.Trend;
import dev.loadstone.service.dashboard.Trends;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Route(value = "trends", layout = MainLayout.class)
@PageTitle("Trends · Loadstone")
@RolesAllowed("VIEWER")
@NavigationEntry(
        section = NavigationEntry.Section.MONITOR,
        label = "Trends",
        icon = VaadinIcon.LINE_BAR_CHART,
        order = 22)
public class TrendsView extends Screen implements BeforeEnterObserver {
    private final transient Trends trends;
    private final transient List<ObjectTitle> subjects;
    private final ComboBox<ObjectTitle> subject = new ComboBox<>();
    private final PeriodPicker period = new PeriodPicker(this::putChoiceInAddress);
    private final Div content = Layouts.stack();
    private transient @Nullable Trend shown;

    public TrendsView(Trends trends) {
        this.trends = trends;
        subjects = trends.subjects();
        scrollAsWhole();
        subject.setItems(
                (item, typed) -> (item.name() + " " + item.description())
                        .toLowerCase(Locale.ROOT)
                        .contains(typed.toLowerCase(Locale.ROOT)),
                subjects);
        subject.setItemLabelGenerator(ObjectTitle::title);
        subject.setRenderer(new ComponentRenderer<>(
                item -> new Caption(item.title(), Formats.word(item.id().kind()) + " " + item.name())));
        subject.setAriaLabel("Chain or DTP");
        subject.setWidth("19rem");
        subject.addValueChangeListener(change -> {
            if (change.isFromClient() && change.getValue() == null) {
                subject.setValue(change.getOldValue());
            } else if (change.isFromClient()) {
                putChoiceInAddress();
            }
        });
        PageHeader header = new PageHeader("Trends", "How a chain or a load develops");
        if (!subjects.isEmpty()) {
            header.actions(
                    subject,
                    period,
                    new XlsxDownload("trends", () -> TrendSheets.of(Objects.requireNonNull(shown), subjects)));
        }
        content.addClassName("dashboard");
        add(header, content);
    }

    private void putChoiceInAddress() {
        ObjectId id = subject.getValue().id();
        UI.getCurrent()
                .navigate(
                        TrendsView.class,
                        period.parameters().merging(Words.of(id.kind()), DesignPaths.segment(id.name())));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryParameters address = event.getLocation().getQueryParameters();
        TimeSpan span = period.read(address);
        Optional<Trend> trend = address.getSingleParameter("dtp")
                .map(name -> trends.ofDtp(Name.ofPath(name), span))
                .or(() -> address.getSingleParameter("chain").map(name -> trends.ofChain(Name.ofPath(name), span)))
                .or(() -> subjects.stream()
                        .findFirst()
                        .map(first -> first.id().kind() == ObjectKind.CHAIN
                                ? trends.ofChain(first.name(), span)
                                : trends.ofDtp(first.name(), span)));
        content.removeAll();
        trend.ifPresentOrElse(
                this::show,
                () -> content.add(new EmptyState(
                        VaadinIcon.LINE_BAR_CHART,
                        "No loads yet",
                        "Once a DTP is active and has run, its history appears here.")));
    }

    private void show(Trend trend) {
        shown = trend;
        subject.setValue(trend.subject());
        if (trend.runs().isEmpty()) {
            content.add(new EmptyState(
                    VaadinIcon.LINE_BAR_CHART,
                    "No runs in this period",
                    "Choose a longer period, or another chain or DTP."));
            return;
        }
        content.add(figures(trend));
        if (trend.total() > trend.runs().size()) {
            content.add(new Callout(
                    Tone.NEUTRAL,
                    "The charts show averages over the whole period. Medians, flags and tables cover the latest "
                            + trend.runs().size() + " runs, from "
                            + Formats.time(trend.runs().get(0).startedAt()) + ". Choose dates to see earlier ones."));
        }
        content.add(new TrendCharts(trend), TrendTables.unusual(trend));
        if (trend.isOfChain()) {
            content.add(TrendTables.steps(trend, subjects, period.parameters().getQueryString()));
        }
        content.add(TrendTables.runs(trend));
    }

    private static Div figures(Trend trend) {
        Optional<RunMeasures> median = trend.median();
        long unusualRuns =
                trend.runs().stream().filter(run -> run.oddity() != null).count();
        Figure failed = new Figure("Failed", Formats.count(trend.failed()));
        Figure unusual = new Figure(GlossaryTerm.UNUSUAL, Formats.count(unusualRuns));
        failed.setClassName("alarming", trend.failed() > 0);
        unusual.setClassName("alarming", unusualRuns > 0);
        return Figure.row(
                new Figure("Runs", Formats.count(trend.total())),
                failed,
                unusual,
                new Figure(
                        "Median duration",
                        median.map(usual -> Formats.duration(usual.millis())).orElse(Formats.NONE)),
                new Figure(
                        "Median rows read",
                        median.map(usual -> DashboardWording.count(usual.rows()))
                                .orElse(Formats.NONE)));
    }
}
