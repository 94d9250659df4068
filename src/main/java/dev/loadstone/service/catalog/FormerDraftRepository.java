package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.ObjectKind;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

interface FormerDraftRepository extends JpaRepository<FormerDraftEntity, Long> {
    List<FormerDraftEntity> findByKindAndNameOrderByIdDesc(ObjectKind kind, String name);

    Optional<FormerDraftEntity> findFirstByKindAndNameOrderByIdDesc(ObjectKind kind, String name);
}
