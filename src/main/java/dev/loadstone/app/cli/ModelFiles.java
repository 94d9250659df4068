package dev.loadstone.app.cli;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.DocumentText;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.database.SetupFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The model as a folder of YAML files, one per object: {@code store/SALES.yaml}. */
final class ModelFiles {
    private static final String SEPARATOR = "---\n";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private ModelFiles() {}

    /** The file, or all YAML files under the folder, as one text. */
    static String read(Path path) {
        List<Path> files = Files.isDirectory(path) ? find(path) : List.of(path);
        if (files.isEmpty()) {
            throw new SetupFailure("There is no .yaml or .yml file under " + path);
        }
        return files.stream().map(ModelFiles::readFile).collect(Collectors.joining(SEPARATOR));
    }

    /** Hidden files and folders, such as Git's, are passed over. */
    static List<Path> find(Path folder) {
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(
                            path -> folder.relativize(path).toString().matches("(?i)([^./][^/]*/)*[^./][^/]*\\.ya?ml"))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new SetupFailure("Cannot read " + folder, failure);
        } catch (UncheckedIOException failure) {
            throw new SetupFailure("Cannot read " + folder, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static String readFile(Path file) {
        try {
            if (Files.size(file) > 4L * ModelYaml.MAX_CHARACTERS) {
                throw new SetupFailure(file + " is larger than a model can be");
            }
            String text = Files.readString(file).replaceFirst("^" + BYTE_ORDER_MARK, "");
            // Only here can a fault of syntax be told by its own file and line. All others name their object.
            ModelYaml.parse(text);
            return text.endsWith("\n") ? text : text + "\n";
        } catch (CharacterCodingException notText) {
            throw new SetupFailure(file + " is not UTF-8 text");
        } catch (IOException | Refusal failure) {
            throw new SetupFailure("Cannot read " + file, failure);
        }
    }

    /** Returns the files that it wrote. */
    static List<Path> write(String model, Path folder) {
        try {
            Files.createDirectories(folder);
            List<Path> files = new ArrayList<>();
            for (DocumentText document : DocumentText.allOf(model)) {
                Path kindFolder = Files.createDirectories(
                        folder.resolve(Words.of(document.id().kind())));
                files.add(Files.writeString(
                        kindFolder.resolve(document.id().name().id().replace('/', '~') + ".yaml"), document.text()));
            }
            return files;
        } catch (IOException failure) {
            throw new SetupFailure("Cannot write to " + folder, failure);
        }
    }
}
