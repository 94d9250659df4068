package dev.loadstone.app.api;

import dev.loadstone.app.api.http.Paging;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.service.load.Buffers;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
    /** For an instance of an area, the store is the area's name. */
    record BufferReply(
            long id,
            String store,
            long version,
            long rows,
            long bytes,
            long hits,
            @Nullable AreaReply area) {}

    record AreaReply(
            String instance, List<String> stores, List<String> content, Instant built, int readers, long reads) {

        static @Nullable AreaReply of(SharedBuffers.Summary buffer) {
            SharedBuffers.OfArea area = buffer.area();
            return area == null
                    ? null
                    : new AreaReply(
                            area.instance(),
                            area.stores(),
                            buffer.contents().fields(),
                            area.madeAt(),
                            area.readers(),
                            area.reads());
        }
    }

    private final Buffers buffers;

    BufferController(Buffers buffers) {
        this.buffers = buffers;
    }

    @GetMapping
    @Operation(summary = "List the shared lookup buffers and the instances of areas")
    ResponseEntity<List<BufferReply>> listBuffers(Paging paging) {
        return paging.replyFrom(buffers.list().stream()
                .map(buffer -> new BufferReply(
                        buffer.id(),
                        buffer.store(),
                        buffer.version(),
                        buffer.rows(),
                        buffer.bytes(),
                        buffer.hits(),
                        AreaReply.of(buffer)))
                .toList());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Free a buffer")
    void freeBuffer(@PathVariable long id) {
        buffers.free(id);
    }
}
