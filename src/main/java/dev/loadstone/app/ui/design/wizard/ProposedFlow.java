package dev.loadstone.app.ui.design.wizard;

import dev.loadstone.data.source.ColumnNames;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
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
        Name source = Name.of(name
                + switch (origin) {
                    case SourceDefinition.FileOrigin ignored -> "_FILE";
                    case SourceDefinition.TableOrigin ignored -> "_TABLE";
                });
        // A standard store has RECORDMODE of its own, which such a column feeds.
        List<Field> stored = fields.stream()
                .filter(field -> type != StoreType.STANDARD || !field.name().equals(Field.RECORDMODE))
                .toList();
        return new ProposedFlow(
                new SourceDefinition(source, description, origin, List.of(), fields, List.of(), ""),
                Definitions.store(name, description, type, key, stored),
                Definitions.transformation(name, description, source, name),
                Definitions.dtp(Name.of(name.namespace() + "LOAD_" + name.local()), description, name));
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
