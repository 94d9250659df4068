package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.CurrentUser;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The renames so far, oldest first. */
@Component
class RenameLog {

    private final JdbcTemplate jdbc;

    RenameLog(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Before the versions that the rename makes. The drafts are those that it rewrites, as they were. */
    void add(Rename rename, List<WorkingCopy> drafts) {
        jdbc.update(
                """
                INSERT INTO loadstone.model_rename
                    (kind, owners, old_name, new_name, draft_states, renamed_by, renamed_at, after_version)
                SELECT ?, ?, ?, ?, ?, ?, ?, coalesce(max(id), 0) FROM loadstone.model_version""",
                rename.kind().name(),
                rename.owners().stream().map(Name::toString).toArray(String[]::new),
                rename.from().toString(),
                rename.to().toString(),
                drafts.stream().mapToLong(WorkingCopy::draftState).toArray(),
                CurrentUser.name(),
                Instant.now().atOffset(ZoneOffset.UTC));
    }

    /** 0 before the first rename. */
    long lastNumber() {
        return Objects.requireNonNull(
                jdbc.queryForObject("SELECT coalesce(max(id), 0) FROM loadstone.model_rename", Long.class));
    }

    List<PastRename> all() {
        return after(0);
    }

    List<PastRename> after(long number) {
        return where("id > ?", number);
    }

    /** Nobody has saved such a draft, so a writer that has seen its earlier state is told of the rename. */
    void refuseIfRewritten(WorkingCopy seen) {
        where("? = ANY (draft_states)", seen.draftState()).stream().findFirst().ifPresent(rename -> {
            throw new Conflict(rename.describe() + " in the meantime, which has changed the draft of the " + seen.id()
                    + ". Look at it again.");
        });
    }

    private List<PastRename> where(String condition, long value) {
        return jdbc.query(
                "SELECT * FROM loadstone.model_rename WHERE " + condition + " ORDER BY id",
                (row, number) -> new PastRename(
                        row.getLong("id"),
                        new Rename(
                                ObjectKind.valueOf(row.getString("kind")),
                                Set.copyOf(Name.listOf(
                                        (String[]) row.getArray("owners").getArray())),
                                Name.of(row.getString("old_name")),
                                Name.of(row.getString("new_name"))),
                        row.getLong("after_version"),
                        row.getString("renamed_by"),
                        row.getTimestamp("renamed_at").toInstant()),
                value);
    }

    /** The active model as a rename found it, given its {@link PastRename#afterVersion}. */
    Model modelAt(long version) {
        List<String> documents = jdbc.query("""
                SELECT document FROM (SELECT DISTINCT ON (kind, name) document FROM loadstone.model_version
                                      WHERE id <= ? ORDER BY kind, name, number DESC) last
                WHERE document IS NOT NULL""", (row, number) -> row.getString(1), version);
        return Model.EMPTY.with(documents.stream()
                .flatMap(document -> ModelYaml.parse(document).definitions().stream())
                .toList());
    }
}
