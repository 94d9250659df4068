package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.app.api.http.Paging;
import dev.loadstone.app.api.http.RowPages;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.RowVersion;
import dev.loadstone.service.load.errors.StackFilter;
import dev.loadstone.service.load.errors.StackHistory;
import dev.loadstone.service.load.errors.StackRow;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/dtps/{name}/errors")
@Tag(name = "Error stack")
class ErrorStackController {
    record ErrorReply(
            long id,
            long request,
            @JsonProperty("package") int packageNumber,
            int record,
            boolean held,
            String where,
            int line,
            Map<String, String> row,
            String message,
            int version,
            List<CorrectionReply> corrections) {
        static ErrorReply of(StackRow row) {
            ErrorEntry entry = row.entry();
            return new ErrorReply(
                    entry.id(),
                    entry.request(),
                    entry.packageNumber(),
                    entry.record(),
                    entry.held(),
                    entry.where().toString(),
                    entry.line(),
                    entry.row(),
                    entry.message(),
                    row.version(),
                    CorrectionReply.of(row.corrections()));
        }
    }

    private final ErrorStack stack;
    private final RowPages pages;

    ErrorStackController(ErrorStack stack, RowPages pages) {
        this.pages = pages;
        this.stack = stack;
    }

    @GetMapping
    @Operation(summary = "List the rows on a DTP's error stack, in source order; search looks in values and messages")
    @Nullable
    ResponseEntity<List<ErrorReply>> listErrors(
            @PathVariable String name, @RequestParam(defaultValue = "") String search, Paging paging)
            throws IOException {
        StackFilter filter = new StackFilter(null, search);
        return pages.send(
                paging,
                (offset, limit, sink) -> stack.rows(Name.ofPath(name), filter, offset, limit, sink),
                ErrorReply::of);
    }

    @GetMapping("/history")
    @Operation(summary = "List what happened to the rows of a DTP's error stack, the newest first")
    @Nullable
    ResponseEntity<List<StackEventReply>> listErrorHistory(
            @PathVariable String name,
            @RequestParam(defaultValue = "") String search,
            @RequestParam(name = "only-edits", defaultValue = "false") boolean onlyEdits,
            Paging paging)
            throws IOException {
        StackHistory.Filter filter = new StackHistory.Filter(search, onlyEdits);
        return pages.send(
                paging,
                (offset, limit, sink) -> stack.history(Name.ofPath(name), filter, offset, limit, sink),
                StackEventReply::of);
    }

    @PatchMapping("/{id}")
    @RequiresSupport
    @Operation(summary = "Correct fields of a row; with version, only if the row is still in that version")
    ErrorReply correctError(
            @PathVariable String name,
            @PathVariable long id,
            @RequestParam(required = false) @Nullable Integer version,
            @RequestBody Map<String, @Nullable String> body) {
        Map<String, String> texts = new LinkedHashMap<>();
        body.forEach((field, text) -> texts.put(field, text == null ? "" : text));
        return ErrorReply.of(stack.correct(Name.ofPath(name), List.of(new RowVersion(id, version)), texts)
                .get(0));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Discard a row, which is then never loaded; with version, only if it is still in that version")
    void discardError(
            @PathVariable String name,
            @PathVariable long id,
            @RequestParam(required = false) @Nullable Integer version) {
        stack.discard(Name.ofPath(name), List.of(new RowVersion(id, version)));
    }
}
