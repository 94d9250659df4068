package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Entity
@SuppressWarnings("UnusedVariable") // Queries read the kind and name.
@Table(schema = "loadstone", name = "model_version")
class VersionEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Enumerated(EnumType.STRING)
    private ObjectKind kind;

    private String name;
    private int number;
    private @Nullable String document;
    private String activatedBy;
    private Instant activatedAt;

    protected VersionEntity() {}

    VersionEntity(ObjectId object, int number, @Nullable String document, String activatedBy) {
        this.kind = object.kind();
        this.name = object.name().id();
        this.number = number;
        this.document = document;
        this.activatedBy = activatedBy;
        this.activatedAt = Instant.now();
    }

    long id() {
        return id;
    }

    int number() {
        return number;
    }

    Optional<Definition> definition() {
        return Optional.ofNullable(document).map(text -> ModelYaml.read(text).get(0));
    }

    Version describe() {
        return new Version(number, activatedBy, activatedAt, definition().orElse(null));
    }
}
