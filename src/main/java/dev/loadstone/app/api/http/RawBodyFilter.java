package dev.loadstone.app.api.http;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * The API takes no forms. But curl labels every body as one unless told otherwise, and the server would then consume
 * a file or a model as parameters.
 */
final class RawBodyFilter extends OncePerRequestFilter {
    private final ProblemWriter problems;

    RawBodyFilter(ProblemWriter problems) {
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String type = Objects.requireNonNullElse(request.getContentType(), "").toLowerCase(Locale.ROOT);
        if (String.valueOf(request.getQueryString()).contains("%00")) {
            // PostgreSQL takes no NUL, not even in a text to search for.
            problems.write(
                    response, ProblemReplies.reply(HttpStatus.BAD_REQUEST, "A parameter contains a NUL character"));
        } else if (type.startsWith("multipart/")) {
            problems.write(
                    response,
                    ProblemReplies.reply(
                            HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                            "Send the content itself as the body, not a multipart form (curl: --data-binary @FILE)"));
        } else if (type.startsWith(MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
            // Once the stream has been asked for, the container leaves the body alone.
            request.getInputStream();
            chain.doFilter(new AsBytes(request), response);
        } else {
            chain.doFilter(request, response);
        }
    }

    private static final class AsBytes extends HttpServletRequestWrapper {
        AsBytes(HttpServletRequest request) {
            super(request);
        }

        @Override
        public String getContentType() {
            return MediaType.APPLICATION_OCTET_STREAM_VALUE;
        }

        @Override
        public Enumeration<String> getHeaders(String name) {
            return name.equalsIgnoreCase(HttpHeaders.CONTENT_TYPE)
                    ? Collections.enumeration(List.of(getContentType()))
                    : super.getHeaders(name);
        }
    }
}
