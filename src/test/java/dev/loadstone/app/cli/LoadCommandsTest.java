package dev.loadstone.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class LoadCommandsTest extends ApplicationTest {
    private final String name = unique("SALES");
    private final String source = name + "_IN";
    private String token;

    @TempDir
    private Path folder;

    @BeforeEach
    void defineAFlow() {
        api(Role.MODELER).putModel("""
                {kind: source, name: $_IN, file: {}, fields: {CODE: char(9)}}
                ---
                {kind: store, name: $, type: write-optimized, fields: {CODE: char(3)}}
                ---
                {kind: transformation, name: $, source: $_IN, target: $}
                ---
                {kind: dtp, name: $, transformation: $}
                """.replace("$", name)).expect(200);
        token = api(Role.SUPPORT)
                .post("/tokens", Map.of("label", name))
                .json()
                .get("token")
                .asString();
    }

    private CommandRun run(Object... arguments) {
        return CommandRun.of(Map.of("LOADSTONE_URL", baseUrl(), "LOADSTONE_TOKEN", token), arguments);
    }

    private CommandRun stage(String content) throws IOException {
        return run("stage", source, Files.writeString(folder.resolve("May & June #1+.csv"), content));
    }

    @Test
    void aStagedFileIsLoadedAndListed() throws IOException {
        assertThat(stage("CODE\nA\nB\nC\n").expect(0).out()).contains("May & June #1+.csv", "3 rows");

        JsonNode request = new ObjectMapper()
                .readTree(run("run", name, "--package-size", 2, "--json")
                        .expect(0)
                        .out());

        assertThat(request.get("status").asString()).isEqualTo("green");
        assertThat(request.get("packages")).hasSize(2);
        assertThat(run("status", request.get("id")).expect(0).out()).contains("is green", "3 read", "3 written");
        assertThat(run("status", "--limit", 1).expect(0).out().lines().skip(1))
                .singleElement()
                .asString()
                .containsPattern(request.get("id") + " +" + name + " +green +3 +3 +0");
    }

    @Test
    void theSameFileIsStagedAgainOnlyByForce() throws IOException {
        stage("CODE\nA\n").expect(0);

        assertThat(stage("CODE\nA\n").failure()).contains("same rows");
        run("stage", source, Files.writeString(folder.resolve("again.csv"), "CODE\nA\n"), "--force")
                .expect(0);
    }

    @Test
    void aRedLoadFailsWithItsCauseAndWithoutControlCharacters() throws IOException {
        stage("CODE\nA\nLO\033[2JNG\n").expect(0);

        assertThat(run("run", name).expect(1).out()).contains("is red", "record 2", "LO?[2JNG");
    }

    @Test
    void aLargeFileThatIsRefusedEarlyStillGetsItsReason() throws IOException {
        assertThat(stage("CODE\nfar too long\n" + "ABC\n".repeat(3_000_000)).failure())
                .contains("line 2", "far too long");
    }

    @Test
    void unknownNamesAndFilesAreNamed() {
        assertThat(run("run", "NO SUCH").failure()).contains("There is no", "NO SUCH");
        assertThat(run("run", name, "--workers", 0).failure()).containsIgnoringCase("workers");
        assertThat(run("status", 999_999_999).failure()).contains("There is no request");
        assertThat(run("stage", source, folder.resolve("missing.csv")).failure())
                .contains("missing.csv does not exist");
        assertThat(run("stage", source, folder).failure()).contains("is a folder");
    }

    @Test
    void aSimulationFailsIfTheLoadWouldAndItsTestsRun() throws IOException {
        stage("CODE\nA\nTOO_LONG\n").expect(0);

        assertThat(run("simulate", name).expect(1).out()).contains("would be red", "record 2, rules.CODE");
        assertThat(run("simulate", name, "--filter", "CODE=A*").expect(0).out()).contains("1 after end", "1 inserted");

        api(Role.MODELER).post("/dtps/" + name + "/tests/BOTH").expect(201);
        assertThat(run("test", name).expect(0).out()).contains("passed  " + name + " BOTH", "1 test, 0 failed");
    }
}
