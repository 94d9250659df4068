package dev.loadstone.service.request;

import dev.loadstone.model.problem.NotFound;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.JpaSpecificationExecutor;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;

interface RequestRepository extends JpaRepository<Request, Long>, JpaSpecificationExecutor<Request> {

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Request> findLockedById(long id);

    Optional<Request> findFirstByDtpOrderByIdDesc(String dtp);

    List<Request> findByStatusIn(Collection<RequestStatus> statuses);

    List<Request> findByDtpAndStatusInAndHoldsPackagesTrue(String dtp, Collection<RequestStatus> statuses);

    List<Request> findByDtpAndStatusAndIdGreaterThan(String dtp, RequestStatus status, long id);

    @Query("SELECT DISTINCT dtp FROM Request ORDER BY dtp")
    List<String> findDtps();

    default Request require(long id) {
        return findById(id).orElseThrow(() -> new NotFound("request", id));
    }
}
