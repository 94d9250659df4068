package dev.loadstone.app.api.http;

import dev.loadstone.data.row.PageSink;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import tools.jackson.databind.ObjectMapper;

/** Sends pages of users' rows, which can be of any width. */
@Component
public class RowPages {
    /** A page ends with the row that passes this, and links to the rest. */
    private static final long LARGEST_PAGE_BYTES = 128 << 20;

    private final ObjectMapper json;
    private final HttpServletResponse response;

    @FunctionalInterface
    public interface Reader<T> {
        void read(long offset, int limit, PageSink<T> sink);
    }

    /** The response stands for that of the current call. */
    RowPages(ObjectMapper json, HttpServletResponse response) {
        this.json = json;
        this.response = response;
    }

    /** Returns null, which tells Spring that the reply has been sent. A controller's return type still describes it. */
    public <T, R> @Nullable ResponseEntity<List<R>> send(Paging paging, Reader<T> reader, Function<T, R> reply)
            throws IOException {
        try (SpooledPage<T> page = new SpooledPage<>(json, reply, paging.limit(), LARGEST_PAGE_BYTES)) {
            // One more than asked for tells whether there is a next page.
            reader.read(paging.offset(), paging.limit() + 1, page);
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            if (page.hasMore()) {
                response.setHeader(HttpHeaders.LINK, paging.linkPast(page.items()));
            }
            page.writeTo(response.getOutputStream());
        }
        return null;
    }
}
