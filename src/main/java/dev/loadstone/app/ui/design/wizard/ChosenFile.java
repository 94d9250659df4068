package dev.loadstone.app.ui.design.wizard;

import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.StagedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An uploaded file, kept on disk while it is previewed and until it is staged. */
record ChosenFile(String name, Path content) {
    private static final int BUFFER_BYTES = 1 << 16;

    static ChosenFile receive(String name, InputStream upload) throws IOException {
        ChosenFile file = new ChosenFile(name, Files.createTempFile("loadstone-", ".upload"));
        try (OutputStream copy = Files.newOutputStream(file.content)) {
            long bytes = 0;
            for (byte[] chunk = upload.readNBytes(BUFFER_BYTES);
                    chunk.length > 0;
                    chunk = upload.readNBytes(BUFFER_BYTES)) {
                bytes += chunk.length;
                FileLimits.STANDARD.checkUpload(bytes);
                copy.write(chunk);
            }
            return file;
        } catch (IOException | Refusal failure) {
            file.delete();
            throw failure;
        }
    }

    String nameWithoutEnding() {
        return name.replaceFirst("\\.[^.]*$", "");
    }

    void stage(StagedFiles files, Name source) {
        try (InputStream bytes = Files.newInputStream(content)) {
            files.stage(source, name, bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void delete() {
        try {
            Files.deleteIfExists(content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
