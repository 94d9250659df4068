package dev.loadstone.service.load.state;

import java.util.Collection;
import java.util.stream.Collectors;

/** Requests as a sentence names them. */
public final class RequestNumbers {
    private static final int MOST_NAMED = 10;

    private RequestNumbers() {}

    public static String name(Collection<Long> requests) {
        return (requests.size() == 1 ? "request " : "the requests ")
                + requests.stream().limit(MOST_NAMED).map(String::valueOf).collect(Collectors.joining(", "))
                + (requests.size() > MOST_NAMED ? " and " + (requests.size() - MOST_NAMED) + " more" : "");
    }
}
