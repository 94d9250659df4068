package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.ObjectKind;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface VersionRepository extends JpaRepository<VersionEntity, Long> {
    @Query("""
            select version from VersionEntity version
            where version.document is not null and version.number = (
                select max(other.number) from VersionEntity other
                where other.kind = version.kind and other.name = version.name)""")
    List<VersionEntity> findActive();

    @Query(
            "select coalesce(max(version.number), 0) from VersionEntity version where version.kind = ?1 and version.name = ?2")
    int lastNumber(ObjectKind kind, String name);

    Optional<VersionEntity> findByKindAndNameAndNumber(ObjectKind kind, String name, int number);

    Optional<VersionEntity> findFirstByKindAndNameOrderByNumberDesc(ObjectKind kind, String name);

    List<VersionEntity> findByKindAndNameOrderByNumberDesc(ObjectKind kind, String name);
}
