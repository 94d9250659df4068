package dev.loadstone.app.api;

import dev.loadstone.app.api.http.Paging;
import dev.loadstone.app.api.http.RowPages;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.StoreContents;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/stores/{name}")
@Tag(name = "Stores")
class StoreController {
    private final StoreContents contents;
    private final RowPages pages;

    StoreController(StoreContents contents, RowPages pages) {
        this.pages = pages;
        this.contents = contents;
    }

    @GetMapping
    @Operation(summary = "Count a store's rows, by partition too, and show its secondary indexes")
    StoreContents.Statistics showStore(@PathVariable String name) {
        return contents.statistics(Name.ofPath(name));
    }

    @GetMapping("/rows")
    @Operation(summary = "List a store's rows in key order")
    @Nullable
    ResponseEntity<List<Map<String, String>>> listRows(@PathVariable String name, Paging paging) throws IOException {
        return pages.send(
                paging,
                (offset, limit, sink) -> contents.rows(Name.ofPath(name), StoreContent.Page.of(offset, limit), sink),
                Function.identity());
    }

    @GetMapping("/change-log")
    @Operation(summary = "List a standard store's change log in order")
    @Nullable
    ResponseEntity<List<Map<String, String>>> listChangeLog(@PathVariable String name, Paging paging)
            throws IOException {
        return pages.send(
                paging,
                (offset, limit, sink) ->
                        contents.changeLog(Name.ofPath(name), StoreContent.Page.of(offset, limit), sink),
                Function.identity());
    }
}
