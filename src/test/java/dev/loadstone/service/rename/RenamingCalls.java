package dev.loadstone.service.rename;

import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import tools.jackson.databind.JsonNode;

/** Renames through the API. An object is written {@code store/$SALES}, and a field {@code store/$SALES.QTY}. */
public final class RenamingCalls {

    private final WarehouseCalls api;

    public RenamingCalls(WarehouseCalls api) {
        this.api = api;
    }

    TestApi.Reply call(String action, String subject, String to, String more) {
        String[] parts = subject.split("\\.", -1);
        String field = parts.length > 1 ? ", 'field': '" + parts[1] + "'" : "";
        return api.post("/model/" + parts[0] + "/" + action, "{'to': '" + to + "'" + field + more + "}");
    }

    public JsonNode preview(String subject, String to) {
        return call("rename-preview", subject, to, "").expect(200).json();
    }

    public TestApi.Reply apply(String subject, String to, JsonNode preview) {
        return call("rename", subject, to, ", 'token': '" + preview.get("token").asString() + "'");
    }

    TestApi.Reply attempt(String subject, String to) {
        return apply(subject, to, preview(subject, to));
    }

    public void rename(String subject, String to) {
        attempt(subject, to).expect(200);
    }
}
