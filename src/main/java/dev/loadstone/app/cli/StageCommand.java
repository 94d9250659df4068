package dev.loadstone.app.cli;

import dev.loadstone.platform.database.SetupFailure;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "stage", description = "Stages a file for a source, whole or not at all.")
final class StageCommand extends ClientCommand {
    @Parameters(index = "0", paramLabel = "SOURCE", description = "The name of a file source.")
    private String source;

    @Parameters(index = "1", paramLabel = "FILE", description = "The file to send.")
    private Path file;

    @Option(names = "--force", description = "Stage it even if an earlier file had the same rows.")
    private boolean force;

    StageCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        if (Files.isDirectory(file)) {
            throw new SetupFailure(file + " is a folder. Stage its files one by one");
        }
        String name = String.valueOf(file.getFileName());
        String path = "/sources/" + ApiClient.segment(source) + "/files?name=" + ApiClient.encode(name)
                + (force ? "&force=true" : "");
        try (ProgressBar bar = progressBar();
                InputStream content = new Watched(Files.newInputStream(file), Files.size(file), bar)) {
            JsonNode staged =
                    api.send("POST", path, "application/octet-stream", BodyPublishers.ofInputStream(() -> content));
            return Outcome.success(
                    staged,
                    "Staged " + name + " as file " + staged.path("id").asString() + " with "
                            + Amounts.count(staged.path("rows").asLong(), "row") + ".");
        } catch (IOException failure) {
            throw new SetupFailure("Cannot read " + file, failure);
        }
    }

    private static final class Watched extends FilterInputStream {
        private final long size;
        private final ProgressBar bar;
        private long sent;

        Watched(InputStream content, long size, ProgressBar bar) {
            super(content);
            this.size = size;
            this.bar = bar;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            sent += Math.max(0, count);
            bar.show((double) sent / Math.max(1, size), count < 0 ? "staging" : "sending");
            return count;
        }
    }
}
