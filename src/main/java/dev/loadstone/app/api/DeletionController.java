package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.app.api.http.Paging;
import dev.loadstone.app.api.http.SelectionJson;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.load.undo.Rollbacks;
import dev.loadstone.service.load.undo.SelectiveDeletion;
import dev.loadstone.service.load.undo.StoreDeletions;
import dev.loadstone.service.load.undo.UndoPreview;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/stores/{name}/deletions")
@Tag(name = "Stores")
class DeletionController {
    /** Each selection is spelled as in the model. */
    record DeletionBody(
            @Nullable Map<String, JsonNode> where,
            boolean all,
            boolean cascade,
            @JsonProperty("accept-loss") boolean acceptLoss,
            @JsonProperty("dry-run") boolean dryRun) {}

    /** Only a selective deletion that was carried out has an id. */
    record DeletionReply(
            @Nullable Long id,
            long rows,
            long requests,
            List<UndoneReply> downstream,
            @JsonProperty("lost-files") List<String> lostFiles,
            StackEffectReply stack,
            @JsonProperty("dry-run") boolean dryRun) {}

    record PastDeletionReply(
            long id,
            String selection,
            long rows,
            String user,
            Instant at,
            String state,
            @JsonProperty("undone-by") @Nullable String undoneBy,
            @JsonProperty("undone-at") @Nullable Instant undoneAt) {
        static PastDeletionReply of(SelectiveDeletion deletion) {
            return new PastDeletionReply(
                    deletion.id(),
                    deletion.selection(),
                    deletion.rows(),
                    deletion.deletedBy(),
                    deletion.deletedAt(),
                    Words.of(deletion.state()),
                    deletion.undoneBy(),
                    deletion.undoneAt());
        }
    }

    record UndoBody(
            boolean cascade,
            @JsonProperty("accept-loss") boolean acceptLoss,
            @JsonProperty("dry-run") boolean dryRun) {}

    record UndoReply(
            List<UndoneReply> cascade,
            @JsonProperty("lost-files") List<String> lostFiles,
            StackEffectReply stack,
            @JsonProperty("dry-run") boolean dryRun) {}

    private final StoreDeletions deletions;
    private final Rollbacks rollbacks;

    DeletionController(StoreDeletions deletions, Rollbacks rollbacks) {
        this.deletions = deletions;
        this.rollbacks = rollbacks;
    }

    @PostMapping
    @RequiresSupport
    @Operation(summary = "Delete the rows that pass the selections in where, or all; dry-run only says what would go")
    DeletionReply deleteRows(@PathVariable String name, @RequestBody DeletionBody body) {
        Map<Name, Selection> selections = new LinkedHashMap<>();
        if (body.where() != null) {
            body.where().forEach((field, entries) -> selections.put(Name.of(field), SelectionJson.read(entries)));
        }
        if (selections.isEmpty() != body.all()) {
            throw new Refusal("Give either selections in where, or all: true.");
        }
        StoreDeletions.Outcome outcome = body.dryRun()
                ? new StoreDeletions.Outcome(deletions.preview(Name.ofPath(name), selections), null)
                : deletions.delete(Name.ofPath(name), selections, body.cascade(), body.acceptLoss());
        UndoPreview effects = outcome.deleted().effects();
        return new DeletionReply(
                outcome.id(),
                outcome.deleted().rows(),
                outcome.deleted().ownRequests(),
                UndoneReply.of(effects.cascade()),
                effects.lost().files(),
                StackEffectReply.of(effects.stack()),
                body.dryRun());
    }

    @GetMapping
    @Operation(summary = "List a store's selective deletions, the newest first")
    ResponseEntity<List<PastDeletionReply>> listDeletions(@PathVariable String name, Paging paging) {
        return paging.reply((offset, limit) -> deletions.list(Name.ofPath(name), offset, limit).stream()
                .map(PastDeletionReply::of)
                .toList());
    }

    @PostMapping("/{id}/undo")
    @RequiresSupport
    @Operation(summary = "Bring the rows of a selective deletion back; dry-run only says what that would roll back")
    UndoReply undoDeletion(
            @PathVariable String name, @PathVariable long id, @RequestBody(required = false) @Nullable UndoBody given) {
        UndoBody body = given == null ? new UndoBody(false, false, false) : given;
        UndoPreview effects = body.dryRun()
                ? rollbacks.previewUndo(Name.ofPath(name), id)
                : rollbacks.undoDeletion(Name.ofPath(name), id, body.cascade(), body.acceptLoss());
        return new UndoReply(
                UndoneReply.of(effects.cascade()),
                effects.lost().files(),
                StackEffectReply.of(effects.stack()),
                body.dryRun());
    }
}
