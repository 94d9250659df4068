package dev.loadstone.ui.design.wizard;

import dev.loadstone.model.Definition;
import dev.loadstone.model.Definitions;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.StoreType;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.source.ColumnNames;
import java.util.List;

/** The four objects that load one file or table into a new store. */
record ProposedFlow(
        SourceDefinition source, StoreDefinition store, TransformationDefinition transformation, DtpDefinition dtp) {
    /** Leaves room for the longest prefix or suffix. */
    static final int MAX_NAME_LENGTH = Name.MAX_LENGTH - "_TABLE".length();

    static ProposedFlow of(
            Name name,
            String description,
            StoreType type,
            SourceDefinition.Origin origin,
            List<Field> fields,
            List<Name> key) {
        Name source = Name.of(name + (origin instanceof SourceDefinition.FileOrigin ? "_FILE" : "_TABLE"));
        // A standard store has RECORDMODE of its own, which such a column feeds.
        List<Field> stored = fields.stream()
                .filter(field -> type != StoreType.STANDARD || !field.name().equals(Field.RECORDMODE))
                .toList();
        return new ProposedFlow(
                new SourceDefinition(source, description, origin, List.of(), fields, List.of(), ""),
                Definitions.store(name, description, type, key, stored),
                Definitions.transformation(name, description, source, name),
                Definitions.dtp(Name.of("LOAD_" + name.id()), description, name));
    }

    /** From a file's name without its ending, or a table's without its schema. */
    static String nameFor(String words) {
        String name = new ColumnNames(List.of(words)).fieldNames().get(0).id();
        return name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH));
    }

    List<Definition> all() {
        return List.of(source, store, transformation, dtp);
    }
}
