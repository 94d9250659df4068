package dev.loadstone.service.simulation.trace;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.PackageFinder;
import dev.loadstone.service.simulation.Sandboxes;
import dev.loadstone.service.simulation.SimulatedVersions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Answers "where is this document?" for one request. */
@Service
@RequiresSupport
public class Traces {
    private final RequestLog requests;
    private final SimulatedVersions versions;
    private final Sandboxes sandboxes;
    private final PackageFinder finder;

    Traces(RequestLog requests, SimulatedVersions versions, Sandboxes sandboxes, PackageFinder finder) {
        this.requests = requests;
        this.versions = versions;
        this.sandboxes = sandboxes;
        this.finder = finder;
    }

    /** Follows the first source rows that have the key's values, with the code that the request ran. */
    public Trace trace(long id, Map<Name, Selection> key) {
        if (key.isEmpty()) {
            throw new Refusal("A key names at least one source field and its value.");
        }
        RequestSummary request = requests.get(id);
        List<String> doubts = new ArrayList<>();
        return sandboxes.use(
                versions.asRunBy(request, doubts::add),
                "a trace",
                sandbox -> new KeyTrace(sandbox, finder, request, key, doubts).run());
    }
}
