package dev.loadstone.app.api;

import dev.loadstone.app.api.http.Paging;
import dev.loadstone.app.api.http.RowPages;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.load.StagedFiles;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/sources/{source}/files")
@Tag(name = "Staged files")
class StagedFileController {
    record FileReply(long id, String name, long rows, String by, Instant staged) {
        static FileReply of(StagedFile file) {
            return new FileReply(file.id(), file.name(), file.rows(), file.stagedBy(), file.stagedAt());
        }
    }

    private final StagedFiles files;
    private final RowPages pages;

    StagedFileController(StagedFiles files, RowPages pages) {
        this.pages = pages;
        this.files = files;
    }

    @PostMapping
    @RequiresSupport
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Stage the body as a file of the source, whole or not at all")
    FileReply stageFile(
            @PathVariable String source,
            @RequestParam(defaultValue = "upload") String name,
            @Parameter(description = "Stage it even if an earlier file had the same rows")
                    @RequestParam(defaultValue = "false")
                    boolean force,
            @Parameter(hidden = true) @RequestHeader(name = "Content-Length", defaultValue = "0") long length,
            InputStream body) {
        FileLimits.STANDARD.checkUpload(length);
        return FileReply.of(files.stage(Name.ofPath(source), name, body, force));
    }

    @GetMapping
    @Operation(summary = "List the staged files of a source")
    ResponseEntity<List<FileReply>> listFiles(@PathVariable String source, Paging paging) {
        return paging.replyFrom(
                files.list(Name.ofPath(source)).stream().map(FileReply::of).toList());
    }

    @GetMapping("/{id}/rows")
    @Operation(summary = "List the rows of a staged file")
    @Nullable
    ResponseEntity<List<Map<String, String>>> listFileRows(
            @PathVariable String source, @PathVariable long id, Paging paging) throws IOException {
        return pages.send(
                paging,
                (offset, limit, sink) -> files.rows(Name.ofPath(source), id, offset, limit, sink),
                Function.identity());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a staged file that no delta needs")
    void deleteFile(@PathVariable String source, @PathVariable long id) {
        files.delete(Name.ofPath(source), id);
    }
}
