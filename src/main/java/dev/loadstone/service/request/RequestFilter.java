package dev.loadstone.service.request;

import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.domain.Specification;

/**
 * Narrows a list of requests. A part that is null narrows nothing.
 *
 * @param inDtpName texts that the DTP's name must all contain, in upper case
 */
public record RequestFilter(
        @Nullable Name dtp, @Nullable Name target, @Nullable RequestStatus status, List<String> inDtpName) {
    public static final RequestFilter ALL = new RequestFilter(null, null, null);

    public RequestFilter(@Nullable Name dtp, @Nullable Name target, @Nullable RequestStatus status) {
        this(dtp, target, status, List.of());
    }

    /** The DTPs whose names contain each of the words, in any case. */
    public static RequestFilter ofDtpsWith(String words) {
        List<String> parts = Pattern.compile("\\s+")
                .splitAsStream(words.strip())
                .map(word -> word.toUpperCase(Locale.ROOT))
                .toList();
        return new RequestFilter(null, null, null, parts);
    }

    public static RequestFilter ofDtp(Name dtp) {
        return new RequestFilter(dtp, null, null);
    }

    public static RequestFilter ofTarget(Name store) {
        return new RequestFilter(null, store, null);
    }

    Specification<Request> specification() {
        return (request, query, where) -> where.and(
                dtp == null ? where.and() : where.equal(request.get("dtp"), dtp.id()),
                target == null ? where.and() : where.equal(request.get("target"), target.id()),
                status == null ? where.and() : where.equal(request.get("status"), status),
                where.and(inDtpName.stream()
                        .map(part -> where.gt(where.locate(request.get("dtp"), part), 0))
                        .toList()));
    }
}
