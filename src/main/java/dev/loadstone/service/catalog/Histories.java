package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresSupport;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** What objects have been: their versions and former drafts. */
@Service
@RequiresSupport
public class Histories {
    private static final String LAST_TRACES = """
            SELECT DISTINCT ON (kind, name) kind, name, done_by, done_at
            FROM (SELECT kind, name, activated_by, activated_at FROM loadstone.model_version
                  UNION ALL
                  SELECT kind, name, ended_by, ended_at FROM loadstone.model_former_draft) trace (kind, name, done_by, done_at)
            WHERE (kind, name) NOT IN (SELECT kind, name FROM loadstone.model_draft)
            ORDER BY kind, name, done_at DESC""";

    private final Catalog catalog;
    private final VersionRepository versions;
    private final FormerDraftRepository formerDrafts;
    private final PastDefinitions past;
    private final JdbcTemplate jdbc;

    public record Deleted(ObjectId id, String by, Instant at) {}

    Histories(
            Catalog catalog,
            VersionRepository versions,
            FormerDraftRepository formerDrafts,
            PastDefinitions past,
            JdbcTemplate jdbc) {
        this.past = past;
        this.catalog = catalog;
        this.versions = versions;
        this.formerDrafts = formerDrafts;
        this.jdbc = jdbc;
    }

    /** Newest first. */
    public List<Version> versions(ObjectId id) {
        ModelAccess.requireToSee(id.kind());
        return versions.findByKindAndNameOrderByNumberDesc(id.kind(), id.name().id()).stream()
                .map(VersionEntity::describe)
                .toList();
    }

    /** Those that did not become a version, newest first. */
    public List<FormerDraft> formerDrafts(ObjectId id) {
        ModelAccess.requireToSee(id.kind());
        return formerDrafts.findByKindAndNameOrderByIdDesc(id.kind(), id.name().id()).stream()
                .map(FormerDraftEntity::describe)
                .filter(former -> former.ending() != FormerDraft.Ending.ACTIVATED)
                .toList();
    }

    /** This entry of the object's history in today's names. Nothing changes until that is saved or activated. */
    public Definition restored(ObjectId id, HistoryEntry entry) {
        ModelAccess.requireToChange(id.kind());
        if (entry.content().isEmpty()) {
            throw new Refusal("A deletion cannot be restored. Choose a version before it.");
        }
        return past.of(id, entry)
                .orRefuse()
                .find(id)
                .orElseThrow(() -> new Conflict("The " + id + " has been renamed in the meantime."));
    }

    /** The objects of which only a history is left, the last deleted first. */
    public List<Deleted> deleted() {
        Model active = catalog.model();
        return jdbc
                .query(
                        LAST_TRACES,
                        (row, number) -> new Deleted(
                                new ObjectId(
                                        ObjectKind.valueOf(row.getString("kind")), Name.ofId(row.getString("name"))),
                                row.getString("done_by"),
                                row.getTimestamp("done_at").toInstant()))
                .stream()
                .filter(object -> ModelAccess.maySee(object.id().kind())
                        && active.find(object.id()).isEmpty())
                .sorted(Comparator.comparing(Deleted::at).reversed())
                .toList();
    }
}
