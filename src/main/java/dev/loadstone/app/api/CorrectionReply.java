package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.service.load.errors.Correction;
import java.time.Instant;
import java.util.List;

record CorrectionReply(
        String field,
        @JsonProperty("old") String oldText,
        @JsonProperty("new") String newText,
        String user,
        Instant at) {
    static List<CorrectionReply> of(List<Correction> corrections) {
        return corrections.stream()
                .map(each -> new CorrectionReply(each.field(), each.oldText(), each.newText(), each.user(), each.at()))
                .toList();
    }
}
