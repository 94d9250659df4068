package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Words;
import java.util.Objects;

/** Writes one document. */
final class DefinitionWriter {
    private DefinitionWriter() {}

    static String write(Definition definition) {
        YamlBlock document = new YamlBlock()
                .put("kind", Words.of(definition.kind()))
                .put("name", InlineValues.name(definition.name()));
        if (!definition.description().isEmpty()) {
            document.put("description", InlineValues.text(definition.description()));
        }
        switch (definition) {
            case ConnectionDefinition connection ->
                document.put("url", InlineValues.text(connection.url()))
                        .putText("user", connection.user().isEmpty() ? null : connection.user())
                        .putText("password-env", connection.passwordVariable());
            case LibraryDefinition library -> {
                if (library.include()) {
                    document.put("include", "true");
                }
                document.putCode("code", library.code());
            }
            case AreaDefinition area ->
                document.put("root", InlineValues.name(area.root()))
                        .putText("builder", Objects.toString(area.builder(), null));
            case SourceDefinition source -> SourceYaml.write(source, document);
            case StoreDefinition store -> StoreYaml.write(store, document);
            case TransformationDefinition transformation -> TransformationYaml.write(transformation, document);
            case DtpDefinition dtp -> DtpYaml.write(dtp, document);
            case ChainDefinition chain -> ChainYaml.write(chain, document);
        }
        return document.toString();
    }
}
