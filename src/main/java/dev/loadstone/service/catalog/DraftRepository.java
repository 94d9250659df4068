package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.ObjectKind;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;

interface DraftRepository extends JpaRepository<DraftEntity, Long> {
    Optional<DraftEntity> findByKindAndName(ObjectKind kind, String name);

    /** Returns 0 if another editor has replaced that state of the draft. */
    @Modifying
    @Query("delete from DraftEntity draft where draft.id = ?1")
    int deleteState(long id);
}
