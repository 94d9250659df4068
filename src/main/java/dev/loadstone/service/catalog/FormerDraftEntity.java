package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.ObjectKind;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

@Entity
@SuppressWarnings("UnusedVariable") // Queries read the id, kind and name.
@Table(schema = "loadstone", name = "model_former_draft")
class FormerDraftEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Enumerated(EnumType.STRING)
    private ObjectKind kind;

    private String name;
    private int baseVersion;
    private String document;
    private String savedBy;
    private Instant savedAt;

    @Enumerated(EnumType.STRING)
    private FormerDraft.Ending ending;

    private String endedBy;
    private Instant endedAt;

    protected FormerDraftEntity() {}

    FormerDraftEntity(DraftEntity ended, FormerDraft.Ending ending, String endedBy) {
        Draft draft = ended.describe();
        this.kind = draft.definition().kind();
        this.name = draft.definition().name().id();
        this.baseVersion = draft.baseVersion();
        this.document = ended.document();
        this.savedBy = draft.savedBy();
        this.savedAt = draft.savedAt();
        this.ending = ending;
        this.endedBy = endedBy;
        this.endedAt = Instant.now();
    }

    FormerDraft describe() {
        return new FormerDraft(Draft.read(document, baseVersion, savedBy, savedAt), ending, endedBy, endedAt);
    }
}
