package dev.loadstone.service.request;

import dev.loadstone.model.value.Name;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.domain.Specification;

/** Narrows a list of requests. A part that is null narrows nothing. */
public record RequestFilter(
        @Nullable Name dtp, @Nullable Name target, @Nullable RequestStatus status) {
    public static final RequestFilter ALL = new RequestFilter(null, null, null);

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
                status == null ? where.and() : where.equal(request.get("status"), status));
    }
}
