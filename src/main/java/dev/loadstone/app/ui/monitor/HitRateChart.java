package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.loadstone.service.request.PackageSummary;
import java.util.List;

/** One lookup's hit rate from package to package. */
@Tag("ls-hit-rate-chart")
@JsModule("context://assets/hit-rate-chart.js")
public class HitRateChart extends Component {
    public record Point(int number, long reads, long hits) {}

    void show(String lookup, List<PackageSummary> packages) {
        List<Point> points = packages.stream()
                .flatMap(each -> each.figures().lookups().stream()
                        .filter(figures -> figures.name().equals(lookup) && figures.reads() > 0)
                        .map(figures -> new Point(each.number(), figures.reads(), figures.hits())))
                .toList();
        getElement().setPropertyList("points", points);
    }
}
