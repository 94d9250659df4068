package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;

/** An object of the model as its author wrote it. It may name things that do not exist: checking is a separate step. */
public sealed interface Definition
        permits ConnectionDefinition,
                LibraryDefinition,
                AreaDefinition,
                SourceDefinition,
                StoreDefinition,
                TransformationDefinition,
                DtpDefinition,
                ChainDefinition {

    ObjectKind kind();

    Name name();

    /** Empty if there is none. */
    String description();

    default ObjectId id() {
        return new ObjectId(kind(), name());
    }
}
