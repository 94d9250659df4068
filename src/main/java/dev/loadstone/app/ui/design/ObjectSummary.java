package dev.loadstone.app.ui.design;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;

/** An object in a few words. */
final class ObjectSummary {
    private ObjectSummary() {}

    static String of(Definition definition) {
        if (definition instanceof ConnectionDefinition connection) {
            return connection.url();
        }
        if (definition instanceof LibraryDefinition library) {
            return Formats.count(library.code().lines().count(), "line") + " of ABAP";
        }
        if (definition instanceof SourceDefinition source) {
            String origin =
                    source.origin() instanceof SourceDefinition.TableOrigin table ? "Table " + table.table() : "File";
            return origin + ", " + Formats.count(source.fields().size(), "field");
        }
        if (definition instanceof StoreDefinition store) {
            return store.type() == StoreType.UNION
                    ? "Union of " + Formats.count(store.members().size(), "store")
                    : Formats.word(store.type()) + ", "
                            + Formats.count(store.fields().size(), "field");
        }
        if (definition instanceof TransformationDefinition transformation) {
            return transformation.source() + " → " + transformation.target();
        }
        if (definition instanceof ChainDefinition chain) {
            return Formats.count(chain.loads().size(), "load")
                    + (chain.schedule() == null ? "" : ", at " + chain.schedule());
        }
        DtpDefinition dtp = (DtpDefinition) definition;
        return Formats.word(dtp.mode()) + " through " + dtp.transformation();
    }
}
