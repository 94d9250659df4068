package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.loadstone.model.value.Words;
import java.util.List;

/** One figure from run to run. Several series are stacked. */
@Tag("ls-trend-chart")
@JsModule("context://assets/trend-chart.js")
public class TrendChart extends Component {
    /** Amounts are drawn as bars, rates as a line. */
    enum Unit {
        MILLIS,
        COUNT,
        PER_SECOND,
        SHARE
    }

    /**
     * A run, or the average of several.
     *
     * @param values one for each series; none where the figure does not exist
     * @param mark empty, {@code unusual} or {@code failed}
     * @param path empty if the point leads nowhere
     */
    public record Point(String title, String time, String note, String mark, String path, List<Double> values) {}

    TrendChart(String label, Unit unit, List<String> series, List<Point> points) {
        getElement().setProperty("label", label);
        getElement().setProperty("unit", Words.of(unit));
        getElement().setPropertyList("series", series);
        getElement().setPropertyList("points", points);
    }
}
