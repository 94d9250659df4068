package dev.loadstone.app.demo;

import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.StagedFiles;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/** Stages the demo's generated files, one batch after the other. */
record DemoBatches(StagedFiles files) {
    private static final Name SALES_FILE = Name.of("DEMO_SALES_FILE");

    /** Stages nothing while the last batch still waits for the sales load. */
    void stageUnlessDue(int salesRows) {
        List<StagedFile> staged = files.list(SALES_FILE);
        if (staged.isEmpty()
                || !files.waitingFor(SALES_FILE, staged.get(staged.size() - 1).id())
                        .contains(Demo.SALES)) {
            new DemoFiles(
                            staged.size(),
                            salesRows,
                            staged.stream().mapToLong(StagedFile::rows).sum())
                    .files()
                    .forEach((source, text) -> files.stage(
                            Name.of(source),
                            source.toLowerCase(Locale.ROOT) + "_" + (staged.size() + 1) + ".csv",
                            new ByteArrayInputStream(text.get().getBytes(StandardCharsets.UTF_8))));
        }
    }
}
