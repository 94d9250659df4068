package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.app.api.http.Paging;
import dev.loadstone.app.api.http.RowPages;
import dev.loadstone.app.api.http.SelectionJson;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.load.StoreContents;
import dev.loadstone.service.load.undo.StoreDeletions;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
@RequestMapping("/api/v1/stores/{name}")
@Tag(name = "Stores")
class StoreController {
    record DeletionReply(
            long rows,
            long requests,
            List<UndoneReply> downstream,
            @JsonProperty("lost-files") List<String> lostFiles,
            @JsonProperty("dry-run") boolean dryRun) {}

    /** Each selection is spelled as in the model. */
    record DeletionBody(
            @Nullable Map<String, JsonNode> where,
            boolean all,
            boolean cascade,
            @JsonProperty("accept-loss") boolean acceptLoss,
            @JsonProperty("dry-run") boolean dryRun) {}

    private final StoreContents contents;
    private final StoreDeletions deletions;
    private final RowPages pages;

    StoreController(StoreContents contents, StoreDeletions deletions, RowPages pages) {
        this.pages = pages;
        this.contents = contents;
        this.deletions = deletions;
    }

    @GetMapping
    @Operation(summary = "Count a store's rows, by partition too, and show its secondary indexes")
    StoreContents.Statistics showStore(@PathVariable String name) {
        return contents.statistics(Name.of(name));
    }

    @GetMapping("/rows")
    @Operation(summary = "List a store's rows in key order")
    @Nullable
    ResponseEntity<List<Map<String, String>>> listRows(@PathVariable String name, Paging paging) throws IOException {
        return pages.send(
                paging,
                (offset, limit, sink) -> contents.rows(Name.of(name), StoreContent.Page.of(offset, limit), sink),
                Function.identity());
    }

    @GetMapping("/change-log")
    @Operation(summary = "List a standard store's change log in order")
    @Nullable
    ResponseEntity<List<Map<String, String>>> listChangeLog(@PathVariable String name, Paging paging)
            throws IOException {
        return pages.send(
                paging,
                (offset, limit, sink) -> contents.changeLog(Name.of(name), StoreContent.Page.of(offset, limit), sink),
                Function.identity());
    }

    @PostMapping("/deletions")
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
        StoreDeletions.Preview deleted = body.dryRun()
                ? deletions.preview(Name.of(name), selections)
                : deletions.delete(Name.of(name), selections, body.cascade(), body.acceptLoss());
        return new DeletionReply(
                deleted.rows(),
                deleted.ownRequests(),
                UndoneReply.of(deleted.downstream()),
                deleted.lost().files(),
                body.dryRun());
    }
}
