package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.WarehouseTest;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class InboxTest extends WarehouseTest {
    @Autowired
    private Loads loads;

    private Path inbox;
    private int writes;

    @BeforeEach
    void defineASourceWithAnInbox(@Autowired Home home) {
        model(
                "{kind: source, name: $IN, file: {inbox: $in}, fields: {K: int}}",
                store("$A", "write-optimized", "", "K:int"),
                link("$IN", "$A"),
                store("$B", "write-optimized", "", "K:int"),
                link("$IN", "$B"));
        inbox = home.folder().resolve(own("inbox/$in"));
    }

    /** As a file that was finished a while ago. */
    private void deliver(String name, String content) throws IOException {
        Files.setLastModifiedTime(
                Files.writeString(inbox.resolve(name), content), FileTime.fromMillis(1_000L * ++writes));
    }

    @Test
    void eachFileIsStagedOnceInTheOrderOfNamesWhoeverLoadsFirst() throws IOException {
        deliver("b.csv", "K\n2\n");
        deliver("a.csv", "K\n1\n");
        deliver("c.csv.part", "K\n3\n");
        deliver(".hidden", "K\n4\n");
        Files.createSymbolicLink(inbox.resolve("link.csv"), inbox.resolve("a.csv"));

        model("{kind: chain, name: $C, loads: [$A, $B]}");
        post("/chains/$C/runs?wait=true", "{}").expect(200);
        deliver("a.csv", "K\n1\n");
        load("$A");

        assertThat(rows("$A")).containsExactly("1", "2").isEqualTo(rows("$B"));
    }

    @Test
    void otherContentUnderAnOldNameIsANewFileButOneThatHasGrownIsRefused() throws IOException {
        deliver("export.csv", "K\n1\n");
        load("$A");
        deliver("export.csv", "K\n2\n");
        load("$A");
        deliver("export.csv", "K\n2\n3\n");

        assertThat(run("$A", "{}").get("messages").toString()).contains("export.csv", "has grown");
        assertThat(rows("$A")).containsExactly("1", "2");
    }

    @Test
    void aRefusedFileTurnsTheRequestRedAndNoLaterFileOvertakesIt() throws IOException {
        deliver("1.csv", "K\n1\n");
        deliver("2.csv", "K\nsecret\n");
        deliver("3.csv", "K\n3\n");

        JsonNode red = run("$A", "{}");

        assertThat(red.get("status").asString()).isEqualTo("red");
        assertThat(red.get("messages").toString()).contains("2.csv", "line 2", "secret");
        assertThat(api(Role.VIEWER).get("/requests/" + red.get("id")).text()).doesNotContain("secret");

        deliver("2.csv", "K\n2\n");
        assertGreen(post(red, "resume?wait=true", "{}").expect(200).json());

        assertThat(rows("$A")).containsExactly("1", "2", "3");
    }

    @Test
    void aFileThatChangesWhileItIsStagedWaitsForTheNextLoad() throws Exception {
        deliver("slow.csv", "K\n1\n");
        JsonNode request;
        try (Gate gate = new Gate(database().address(), "LOCK TABLE loadstone.staged_file IN EXCLUSIVE MODE")) {
            request = post("/dtps/$A/loads", "{}").expect(202).json();
            gate.awaitArrival();
            deliver("slow.csv", "K\n1\n2\n");
        }
        loads.awaitEnd(request.get("id").asLong());

        assertThat(get("/requests/" + request.get("id")).get("messages").toString())
                .contains("still being written");
        assertThat(rows("$A")).isEmpty();
        load("$A");
        assertThat(rows("$A")).containsExactly("1", "2");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatIsStillOpenWaitsHoweverLongItsWriterPauses() throws IOException {
        deliver("slow.csv", "K\n1\n2");
        try (Writer writer = Files.newBufferedWriter(inbox.resolve("slow.csv"), StandardOpenOption.APPEND)) {
            assertThat(run("$A", "{}").get("messages").toString()).contains("still being written");
            assertThat(rows("$A")).isEmpty();
            writer.write("5\n");
        }
        Files.setLastModifiedTime(inbox.resolve("slow.csv"), FileTime.fromMillis(0));
        load("$A");

        assertThat(rows("$A")).containsExactly("1", "25");
    }

    @Test
    void aFileWithATotalWaitsUntilTheSourceDecidesOnIt() throws IOException {
        deliver("report.csv", "NAME;K\nPipe;4\nNut;5\nTotal;9\n");
        assertThat(run("$A", "{}").get("messages").toString()).contains("line 4", "Set totals");

        model("{kind: source, name: $IN, file: {inbox: $in, totals: skip}, fields: {K: int}}");
        load("$B");

        assertThat(rows("$B")).containsExactly("4", "5");
    }

    @Test
    void anInboxCannotLeadOutOfItsFolder(@TempDir Path elsewhere) throws IOException {
        for (String folder : List.of("..", "../x", elsewhere.toString(), "a/b", "")) {
            admin().putModel(own("{kind: source, name: $X, file: {inbox: '" + folder + "'}, fields: {K: int}}"))
                    .expect(422);
        }
        Files.delete(inbox);
        Files.createSymbolicLink(inbox, elsewhere);

        assertThat(run("$A", "{}").get("messages").toString()).contains("symbolic link");
    }
}
