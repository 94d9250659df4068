package dev.loadstone.model.yaml;

import dev.loadstone.model.ChainDefinition;
import dev.loadstone.model.ConnectionDefinition;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.LibraryDefinition;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.model.Words;

/** Writes one document. */
final class DefinitionWriter {
    private DefinitionWriter() {}

    static String write(Definition definition) {
        Block document = new Block().put("kind", Words.of(definition.kind())).put("name", Flow.name(definition.name()));
        if (!definition.description().isEmpty()) {
            document.put("description", Flow.text(definition.description()));
        }
        if (definition instanceof ConnectionDefinition connection) {
            document.put("url", Flow.text(connection.url()))
                    .putText("user", connection.user().isEmpty() ? null : connection.user())
                    .putText("password-env", connection.passwordVariable());
        } else if (definition instanceof LibraryDefinition library) {
            document.putCode("code", library.code());
        } else if (definition instanceof SourceDefinition source) {
            SourceYaml.write(source, document);
        } else if (definition instanceof StoreDefinition store) {
            StoreYaml.write(store, document);
        } else if (definition instanceof TransformationDefinition transformation) {
            TransformationYaml.write(transformation, document);
        } else if (definition instanceof ChainDefinition chain) {
            ChainYaml.write(chain, document);
        } else {
            DtpYaml.write((DtpDefinition) definition, document);
        }
        return document.toString();
    }
}
