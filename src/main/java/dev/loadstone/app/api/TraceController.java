package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.app.api.http.SelectionJson;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.simulation.trace.Trace;
import dev.loadstone.service.simulation.trace.Traces;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@Tag(name = "Simulations")
class TraceController {
    record TraceBody(@Nullable Map<String, JsonNode> key) {}

    record TraceReply(List<RowReply> rows, List<Trace.Excluded> excluded, List<String> notes) {}

    record RowReply(
            @JsonProperty("package") int packageNumber,
            int record,
            Map<String, String> source,
            String outcome,
            List<String> facts,
            List<Map<String, String>> stored,
            String now,
            List<String> doubts,
            List<EventReply> events,
            List<ResultReply> results) {
        static RowReply of(Trace.RowTrace row) {
            Trace.Rerun now = Objects.requireNonNullElse(
                    row.now(), new Trace.Rerun(Trace.Outcome.UNKNOWN, List.of(), List.of(), List.of()));
            return new RowReply(
                    row.packageNumber(),
                    row.record(),
                    row.source(),
                    Words.of(row.past().outcome()),
                    row.past().facts(),
                    row.past().stored(),
                    Words.of(now.outcome()),
                    now.doubts(),
                    now.events().stream()
                            .map(event -> new EventReply(
                                    Words.of(event.step()), event.where().toString(), event.line(), event.text()))
                            .toList(),
                    now.results().stream()
                            .map(result -> new ResultReply(
                                    result.fields().stream().map(FieldReply::of).toList(), result.stored()))
                            .toList());
        }
    }

    record EventReply(String step, String where, int line, String text) {}

    record ResultReply(List<FieldReply> fields, @Nullable Map<String, String> stored) {}

    record FieldReply(
            String field,
            String value,
            String rule,
            String where,
            int line,
            Map<String, Map<String, String>> lookups,
            List<Trace.Select> selects) {
        static FieldReply of(Trace.FieldOrigin origin) {
            return new FieldReply(
                    origin.field(),
                    origin.value(),
                    origin.rule(),
                    origin.where().toString(),
                    origin.line(),
                    origin.lookupRows(),
                    origin.selects());
        }
    }

    private final Traces traces;

    TraceController(Traces traces) {
        this.traces = traces;
    }

    @PostMapping("/api/v1/requests/{id}/traces")
    @RequiresSupport
    @Operation(summary = "Follow the source rows of a key through a request")
    TraceReply trace(@PathVariable long id, @RequestBody TraceBody body) {
        Map<Name, Selection> key = new LinkedHashMap<>();
        Objects.requireNonNullElse(body.key(), Map.<String, JsonNode>of())
                .forEach((field, list) -> key.put(Name.of(field), SelectionJson.read(list)));
        Trace trace = traces.trace(id, key);
        return new TraceReply(trace.rows().stream().map(RowReply::of).toList(), trace.excluded(), trace.notes());
    }
}
