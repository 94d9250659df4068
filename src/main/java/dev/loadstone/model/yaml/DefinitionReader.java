package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Name;
import java.util.Optional;

/** Reads one document. */
final class DefinitionReader {
    private DefinitionReader() {}

    static Optional<Definition> read(YamlItem document) {
        if (!document.isMapping()) {
            document.report(
                    ProblemCode.INVALID_YAML, "A document must hold keys with values, kind and name among them.");
            return Optional.empty();
        }
        YamlItem format = entry(document, "format");
        if (format.isPresent() && !format.text().equals(String.valueOf(ModelYaml.FORMAT))) {
            format.report(
                    ProblemCode.INVALID_VALUE,
                    "This release reads format " + ModelYaml.FORMAT + ", not format " + format.text() + ".");
            return Optional.empty();
        }
        return kindOf(document).map(kind -> switch (kind) {
            case CONNECTION -> connection(document);
            case LIBRARY -> library(document);
            case AREA -> area(document);
            case SOURCE -> SourceYaml.read(document);
            case STORE -> StoreYaml.read(document);
            case TRANSFORMATION -> TransformationYaml.read(document);
            case DTP -> DtpYaml.read(document);
            case CHAIN -> ChainYaml.read(document);
        });
    }

    private static YamlItem entry(YamlItem document, String key) {
        return document.entries().stream()
                .filter(entry -> entry.key().equals(key))
                .findFirst()
                .orElseGet(() -> document.missing(key));
    }

    static Optional<ObjectKind> kindOf(YamlItem document) {
        YamlItem kind = entry(document, "kind");
        if (kind.isEmpty()) {
            kind.report(
                    ProblemCode.MISSING,
                    "The key kind is missing: connection, library, area, source, store, transformation, dtp or chain.");
        }
        return kind.word(ObjectKind.class);
    }

    private static Definition connection(YamlItem document) {
        YamlSettings settings = YamlSettings.ofDocument(document, "url", "user", "password-env");
        return new ConnectionDefinition(
                settings.name(),
                settings.description(),
                settings.get("url").settingOrEmpty(),
                settings.get("user").settingOrEmpty(),
                settings.get("password-env").setting());
    }

    private static Definition library(YamlItem document) {
        YamlSettings settings = YamlSettings.ofDocument(document, "include", "code");
        return new LibraryDefinition(
                settings.name(),
                settings.description(),
                settings.get("code").settingOrEmpty(),
                settings.get("include").truth().orElse(false));
    }

    private static Definition area(YamlItem document) {
        YamlSettings settings = YamlSettings.ofDocument(document, "root", "builder");
        String builder = settings.get("builder").settingOrEmpty();
        return new AreaDefinition(
                settings.name(),
                settings.description(),
                Name.of(settings.get("root").settingOrEmpty()),
                builder.isEmpty() ? null : Name.of(builder));
    }
}
