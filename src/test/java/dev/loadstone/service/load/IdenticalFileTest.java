package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.database.Home;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class IdenticalFileTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";
    private static final String ROWS = "K,V\n1,5";

    private void flow(String type, String dtp) {
        model(source("$IN", FIELDS), store("$S", type, "K", FIELDS), link("$IN", "$S", "", dtp));
    }

    private TestApi.Reply upload(String query, String content) {
        return admin().send("POST", own("/sources/$IN/files?" + query), "application/octet-stream", content);
    }

    private void deleteFirstFile() {
        admin().delete(own("/sources/$IN/files/") + get("/sources/$IN/files").at("/0/id"))
                .expect(204);
    }

    @Test
    void theSameRowsAreRefusedUnderAnyNameAndSpellingUnlessForced() {
        flow("cube", "");
        upload("name=a.csv", ROWS).expect(201);
        assertThat(upload("name=b.csv", "V;K\r\n5;1\r\n").expect(422).detail()).contains("a.csv", "twice", "force");
        load("$S");
        deleteFirstFile();
        upload("name=c.csv", ROWS).expect(422);

        upload("force=true", ROWS).expect(201);
        load("$S");
        assertThat(rows("$S")).containsExactly("1,10");
    }

    @Test
    void aFileWithoutRowsOrWhoseRowsAreGoneIsNoRepetition() {
        flow("cube", "");
        upload("", "K,V").expect(201);
        upload("", "K,V").expect(201);
        upload("", ROWS).expect(201);
        load("$S");
        post("/stores/$S/deletions", "{'where': {'K': [1]}}").expect(200);

        upload("", ROWS).expect(201);
        load("$S");
        assertThat(rows("$S")).containsExactly("1,5");
    }

    @ParameterizedTest
    @CsvSource({"standard, refuse, 5", "cube, replace, 5", "cube, add, 10"})
    void itIsStagedWhereItCountsOnceOrIsMeantToAdd(String type, String repeat, int total) {
        flow(type, "repeat: " + repeat);
        for (int day = 0; day < 2; day++) {
            upload("", ROWS).expect(201);
            load("$S");
        }
        assertThat(rows("$S")).containsExactly("1," + total);
    }

    @Test
    void aLaterDtpFindsIdenticalFilesThatWereHarmlessBefore() {
        flow("standard", "");
        upload("name=a.csv", ROWS).expect(201);
        upload("name=b.csv", ROWS).expect(201);
        load("$S");
        model(store("$C", "cube", "K", FIELDS), link("$IN", "$C"));

        assertRed(run("$C", "{}"), "a.csv and b.csv");
        deleteFirstFile();
        load("$C");
        assertThat(rows("$C")).containsExactly("1,5");
    }

    @Test
    void aCopyInTheInboxTurnsTheLoadRed(@Autowired Home home) throws IOException {
        flow("cube", "");
        String inbox = own("$in").toLowerCase(Locale.ROOT);
        model(source("$IN", FIELDS).replace("file: {}", "file: {inbox: " + inbox + "}"));
        upload("name=a.csv", ROWS).expect(201);
        load("$S");
        Path copy =
                Files.writeString(home.folder().resolve("inbox").resolve(inbox).resolve("b.csv"), ROWS);
        Files.setLastModifiedTime(copy, FileTime.from(Instant.EPOCH));

        assertRed(run("$S", "{}"), "b.csv in the inbox", "same rows as a.csv");
        Files.delete(copy);
        load("$S");
        assertThat(rows("$S")).containsExactly("1,5");
    }
}
