package dev.loadstone.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.app.cli.LoadstoneCommand;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.TestDatabase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes this release's fixture. Its name keeps it out of the suite: {@code mvn test -Dtest=ReleaseRecorder}. */
class ReleaseRecorder {
    /** Commands of psql, and a setting that PostgreSQL 15 and 16 lack. */
    private static final String NOT_PORTABLE = "(?m)^(\\\\(un)?restrict .*|SET transaction_timeout .*)\\n";

    @Test
    void recordThisRelease(@TempDir Path home) throws Exception {
        String version = LoadstoneCommand.commandLine(Map.of())
                .getCommandSpec()
                .version()[0]
                .replace("Loadstone ", "");
        Fixture fixture = new Fixture(Fixture.ALL.resolve(version));
        assertThat(fixture.folder())
                .withFailMessage(
                        "%s exists. Raise the version or, if it is not released yet, delete it.", fixture.folder())
                .doesNotExist();

        try (TestDatabase database = TestDatabase.empty();
                Connection legacy = SourceSystems.openLegacy();
                Installation site = new Installation(database, home)) {
            Past past = Past.liveThrough(site);
            site.use(ConnectionPasswords.class, passwords -> passwords.remove(SourceSystems.ERP));
            String dump = SourceSystems.withRecordedUrl(dump(database), database);
            SourceSystems.typeErpPassword(site);
            String export = site.admin().get("/model").expect(200).text();
            var transcript = Transcript.take(site, past);

            fixture.keep(dump, site.home());
            Files.writeString(fixture.export(), SourceSystems.withRecordedUrl(export, database));
            Files.write(fixture.offers(), new Offers(site).lines());
            Files.write(
                    fixture.transcript(),
                    transcript.stream().map(Exchange::toLine).toList());
        }
    }

    private static String dump(TestDatabase database) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        "pg_dump",
                        "--no-owner",
                        "--no-privileges",
                        "--rows-per-insert=1000",
                        database.url().substring("jdbc:".length()))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        Process process = command.start();
        String script = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor())
                .withFailMessage("pg_dump failed. It must be as new as the PostgreSQL of the tests.")
                .isZero();
        return script.replaceAll(NOT_PORTABLE, "");
    }
}
