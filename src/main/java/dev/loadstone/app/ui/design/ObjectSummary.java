package dev.loadstone.app.ui.design;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.definition.AreaDefinition;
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
        return switch (definition) {
            case ConnectionDefinition connection -> connection.url();
            case LibraryDefinition library ->
                Formats.count(library.code().lines().count(), "line") + " of ABAP"
                        + (library.include() ? " to include" : "");
            case AreaDefinition area ->
                "Root " + area.root() + (area.builder() == null ? ", no builder" : ", built by " + area.builder());
            case SourceDefinition source ->
                of(source.origin()) + ", " + Formats.count(source.fields().size(), "field");
            case StoreDefinition store ->
                store.type() == StoreType.UNION
                        ? "Union of " + Formats.count(store.members().size(), "store")
                        : Formats.word(store.type()) + ", "
                                + Formats.count(store.fields().size(), "field");
            case TransformationDefinition transformation -> transformation.source() + " → " + transformation.target();
            case ChainDefinition chain ->
                Formats.count(chain.loads().size(), "load")
                        + (chain.schedule() == null ? "" : ", at " + chain.schedule());
            case DtpDefinition dtp -> Formats.word(dtp.mode()) + " through " + dtp.transformation();
        };
    }

    private static String of(SourceDefinition.Origin origin) {
        return switch (origin) {
            case SourceDefinition.TableOrigin table -> "Table " + table.table();
            case SourceDefinition.FileOrigin ignored -> "File";
        };
    }
}
