package dev.loadstone.app.api;

import dev.loadstone.app.api.http.Paging;
import dev.loadstone.service.load.Buffers;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/buffers")
@Tag(name = "Buffers")
class BufferController {
    record BufferReply(long id, String store, long version, long rows, long bytes, long hits) {}

    private final Buffers buffers;

    BufferController(Buffers buffers) {
        this.buffers = buffers;
    }

    @GetMapping
    @Operation(summary = "List the shared lookup buffers")
    ResponseEntity<List<BufferReply>> listBuffers(Paging paging) {
        return paging.replyFrom(buffers.list().stream()
                .map(buffer -> new BufferReply(
                        buffer.id(), buffer.store(), buffer.version(), buffer.rows(), buffer.bytes(), buffer.hits()))
                .toList());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Free a buffer")
    void freeBuffer(@PathVariable long id) {
        buffers.free(id);
    }
}
