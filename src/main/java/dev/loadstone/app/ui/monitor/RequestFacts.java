package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.html.DescriptionList;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.model.definition.DtpDefinition.Engine;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestSummary;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The settings and the versions that a request ran with. */
final class RequestFacts extends Panel {
    private static final char NO_BREAK_SPACE = '\u00a0';

    private final DescriptionList list = new DescriptionList();
    private Map<String, String> shown = Map.of();

    RequestFacts() {
        super("Settings", "");
        list.addClassName("facts");
        add(list);
    }

    private static String waitLabel(Engine engine) {
        return switch (engine) {
            case EMBEDDED -> "Waited for worker slots";
            case SPARK -> "Waited for Spark";
        };
    }

    void show(RequestSummary request) {
        RequestSettings settings = request.settings();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Package size", Formats.count(settings.packageSize(), "row"));
        facts.put("Workers", Formats.count(settings.workers()));
        facts.put("Engine", Formats.word(settings.engine()));
        facts.put("Buffering", Formats.word(settings.buffering()));
        if (request.totals().waitMillis() >= 1) {
            facts.put(
                    waitLabel(settings.engine()),
                    Formats.duration(request.totals().waitMillis()));
        }
        if (request.pausedMillis() > 0) {
            facts.put("Lay stopped", Formats.duration((double) request.pausedMillis()) + ", not counted as duration");
        }
        if (!request.versions().isEmpty()) {
            facts.put(
                    "Versions",
                    new TreeMap<>(request.versions())
                            .entrySet().stream()
                                    .map(version ->
                                            (version.getKey() + " v" + version.getValue()).replace(' ', NO_BREAK_SPACE))
                                    .collect(Collectors.joining(" · ")));
        }
        if (request.rolledBackAt() != null) {
            facts.put("Rolled back", "by " + request.rolledBackBy() + " at " + Formats.time(request.rolledBackAt()));
        }
        if (!facts.equals(shown)) {
            shown = facts;
            list.removeAll();
            facts.forEach(
                    (term, text) -> list.add(new DescriptionList.Term(term), new DescriptionList.Description(text)));
        }
    }
}
