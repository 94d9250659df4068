package dev.loadstone.app.api;

import dev.loadstone.app.api.http.Paging;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.audit.AuditTrail;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Audit trail")
class AuditController {
    record AuditReply(Instant at, String user, String action, String object, String detail) {}

    private final AuditTrail trail;

    AuditController(AuditTrail trail) {
        this.trail = trail;
    }

    @GetMapping("/api/v1/audit")
    @Operation(summary = "List who changed the model or the data, the newest first")
    ResponseEntity<List<AuditReply>> listAudit(@RequestParam(defaultValue = "") String search, Paging paging) {
        return paging.reply((offset, limit) -> trail.search(search, null, offset, limit).stream()
                .map(entry -> new AuditReply(
                        entry.at(), entry.user(), Words.of(entry.action()), entry.object(), entry.detail()))
                .toList());
    }
}
