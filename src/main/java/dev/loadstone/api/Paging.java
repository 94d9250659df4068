package dev.loadstone.api;

import java.util.List;
import java.util.function.Function;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The part of a list that a call asks for. A controller takes it as a parameter, and replies through it. */
record Paging(long offset, int limit) {
    static final int DEFAULT_LIMIT = 10_000;
    /** A larger limit gets this many, and the link to the rest. */
    static final int LARGEST_LIMIT = 200_000;

    @FunctionalInterface
    interface Reader<T> {
        List<T> read(long offset, int limit);
    }

    <T> ResponseEntity<List<T>> reply(Reader<T> reader) {
        return reply(reader, page -> page);
    }

    /** For a page that is one member of a larger body. */
    <T, B> ResponseEntity<B> reply(Reader<T> reader, Function<List<T>, B> body) {
        // One more than asked for tells whether there is a next page.
        List<T> items = reader.read(offset, limit + 1);
        if (items.size() <= limit) {
            return ResponseEntity.ok(body.apply(items));
        }
        String next = ServletUriComponentsBuilder.fromCurrentRequest()
                .replaceQueryParam("offset", offset + limit)
                .build()
                .toUriString();
        return ResponseEntity.ok()
                .header(HttpHeaders.LINK, "<" + next + ">; rel=\"next\"")
                .body(body.apply(items.subList(0, limit)));
    }

    /** For a short list that is in memory anyway. */
    <T> ResponseEntity<List<T>> replyFrom(List<T> all) {
        return reply((first, count) -> all.stream().skip(first).limit(count).toList());
    }
}
