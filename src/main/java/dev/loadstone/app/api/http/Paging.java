package dev.loadstone.app.api.http;

import java.util.List;
import java.util.function.Function;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The part of a list that a call asks for. A controller takes it as a parameter, and replies through it. */
public record Paging(long offset, int limit) {
    public static final int DEFAULT_LIMIT = 10_000;
    /** A larger limit gets this many, and the link to the rest. */
    static final int LARGEST_LIMIT = 200_000;

    /** For lists whose items have a size of their own. Rows go through {@link RowPages}. */
    private static final int LARGEST_LIMIT_IN_MEMORY = 20_000;

    @FunctionalInterface
    public interface Reader<T> {
        List<T> read(long offset, int limit);
    }

    public <T> ResponseEntity<List<T>> reply(Reader<T> reader) {
        return reply(reader, page -> page);
    }

    /** For a page that is one member of a larger body. */
    public <T, B> ResponseEntity<B> reply(Reader<T> reader, Function<List<T>, B> body) {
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
    public <T> ResponseEntity<List<T>> replyFrom(List<T> all) {
        return reply((first, count) -> all.stream().skip(first).limit(count).toList());
    }
}
