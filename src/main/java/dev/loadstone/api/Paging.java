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

    /** For lists whose items have a size of their own. Rows go through {@link RowPages}. */
    private static final int LARGEST_LIMIT_IN_MEMORY = 20_000;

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
        int most = Math.min(limit, LARGEST_LIMIT_IN_MEMORY);
        List<T> items = reader.read(offset, most + 1);
        return items.size() <= most
                ? ResponseEntity.ok(body.apply(items))
                : ResponseEntity.ok().header(HttpHeaders.LINK, linkPast(most)).body(body.apply(items.subList(0, most)));
    }

    String linkPast(int items) {
        String next = ServletUriComponentsBuilder.fromCurrentRequest()
                .replaceQueryParam("offset", offset + items)
                .build()
                .toUriString();
        return "<" + next + ">; rel=\"next\"";
    }

    /** For a short list that is in memory anyway. */
    <T> ResponseEntity<List<T>> replyFrom(List<T> all) {
        return reply((first, count) -> all.stream().skip(first).limit(count).toList());
    }
}
