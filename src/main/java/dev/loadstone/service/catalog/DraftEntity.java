package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.yaml.ModelYaml;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

@Entity
@SuppressWarnings("UnusedVariable") // Queries read the kind and name.
@Table(schema = "loadstone", name = "model_draft")
class DraftEntity {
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

    protected DraftEntity() {}

    DraftEntity(Definition definition, int baseVersion, String savedBy) {
        this.kind = definition.kind();
        this.name = definition.name().id();
        this.baseVersion = baseVersion;
        this.document = ModelYaml.write(definition);
        this.savedBy = savedBy;
        this.savedAt = Instant.now();
    }

    long id() {
        return id;
    }

    String document() {
        return document;
    }

    Draft describe() {
        return Draft.read(document, baseVersion, savedBy, savedAt);
    }
}
