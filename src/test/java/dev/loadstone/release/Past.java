package dev.loadstone.release;

import static dev.loadstone.testing.WarehouseTest.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.FirstAdmin;
import dev.loadstone.service.alert.Alert;
import dev.loadstone.service.alert.Alerts;
import dev.loadstone.service.alert.MailServer;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.load.retention.Retention;
import dev.loadstone.service.load.retention.RetentionSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Uses a new installation, so that it holds one of everything that users can store, and leaves work undone.
 *
 * @param token of the user sue
 * @param redRequest can be resumed once the waiting materials are loaded
 * @param greenRequest can be rolled back, with the request that took its change log
 */
record Past(String token, long redRequest, long greenRequest) {
    private static final String SALES_HEADER = "DOC;POSTED;CLOCK;MATERIAL;CURRENCY;QTY;AMOUNT;NOTE;RECORDMODE";
    private static final String MATERIAL_HEADER = "MATERIAL,DATEFROM,DATETO,TITLE,PRICE\n";
    private static final String STOCK_HEADER = "PLANT,MATERIAL,QTY";

    static Past liveThrough(Installation site) throws IOException {
        site.bean(FirstAdmin.class).set(Installation.PASSWORD);
        String token = administer(site);
        design(site);
        long green = loadTwoNights(site);
        long red = leaveStockUnfinished(site);
        leaveInputWaiting(site);
        return new Past(token, red, green);
    }

    private static String administer(Installation site) {
        site.post("/users", "{'name': 'sue', 'password': '" + Installation.PASSWORD + "', 'roles': ['support']}")
                .expect(201);
        site.use(Retention.class, retention -> retention.change(new RetentionSettings(36_000, null, 36_500)));
        // No load here usually has many rows, so nothing is ever sent.
        site.use(Alerts.class, alerts -> {
            alerts.setMailServer(
                    new MailServer("mail.invalid", 587, MailServer.Encryption.STARTTLS, "bw@example.org", "bw"),
                    "mail-password");
            alerts.addMail("team@example.org", Set.of(Alert.Kind.NO_ROWS));
            alerts.addWebhook("", "https://hooks.invalid/bw", Set.of(Alert.Kind.NO_ROWS));
        });
        return site.admin()
                .signedIn("sue", Installation.PASSWORD)
                .post("/tokens", "{\"label\": \"script\"}")
                .expect(201)
                .json()
                .get("token")
                .asString();
    }

    private static void design(Installation site) throws IOException {
        site.database().execute("CREATE TABLE public.items (doc int PRIMARY KEY, qty int, changed bigint)");
        site.model(SourceSystems.withLiveUrl(Files.readString(Fixture.ALL.resolve("model.yaml")), site.database()));
        SourceSystems.typeErpPassword(site);
        site.use(
                ConnectionPasswords.class,
                passwords -> passwords.set(SourceSystems.LEGACY, SourceSystems.LEGACY_PASSWORD));
        site.database().execute("CREATE VIEW public.report AS SELECT calyear, amount FROM bw.revenue");

        site.model(source("GONE", "K:int"));
        site.admin().delete("/model/source/GONE").expect(200);
        Definition unfinished = ModelYaml.read("{kind: dtp, name: STOCK, transformation: NOT_YET, workers: 7}")
                .get(0);
        site.use(Drafts.class, drafts -> drafts.save(drafts.open(unfinished.id()), unfinished));
    }

    private static long loadTwoNights(Installation site) throws IOException {
        arrive(site, "1.csv", "1,,,Bolt,1.50\n1,2024-06-01,,Bolt,2.00\n2,,,Öse,10.00\n");
        site.stage("RATE_FILE", "CURRENCY,DAY,RATE", "USD,2023-01-01,0.9", "USD,2024-03-01,0.925");
        site.stage(
                "SALES_FILE",
                SALES_HEADER,
                "1;31.12.2023;23:59:59;1;USD;2;12.345.678.901.234.567.890,12;it's \\ 雪;",
                "2;01.07.2024;08:00:00;1;USD;3;30,00;N/A;",
                "3;00000000;;2;EUR;1;5,00-;;",
                "4;02.01.2024;;2;DEM;1;1,00;;",
                "5;02.01.2024;;2;EUR;1;1,00;void;");
        site.database().execute("INSERT INTO public.items VALUES (1, 5, 10), (2, 0, 11), (3, 7, 20)");
        assertThat(runChain(site, "NIGHTLY")).containsOnly("green");

        site.post(
                        "/dtps/SALES/tests/FIRST",
                        "{'file': %s}"
                                .formatted(site.get("/sources/SALES_FILE/files").at("/0/id")))
                .expect(201);
        site.model(site.admin().get("/model?names=REVENUE").text().replace("char(4)", "char(6)"));
        site.post("/stores/SALES/deletions", "{'where': {'DOC': [3]}}").expect(200);
        site.stage(
                "SALES_FILE",
                SALES_HEADER,
                "2;01.07.2024;09:00:00;2;USD;1;150,00;changed;",
                "6;03.01.2024;;7;EUR;1;6,00;;",
                "6;03.01.2024;;1;EUR;2;6,50;held;",
                "7;03.01.2024;;8;EUR;1;7,00;;");
        long green = site.load("SALES").get("id").asLong();
        site.load("REVENUE");
        JsonNode errors = site.get("/dtps/SALES/errors");
        site.admin()
                .patch("/dtps/SALES/errors/" + errors.at("/0/id"), "{\"MATERIAL\": \"2\"}")
                .expect(200);
        site.admin().delete("/dtps/SALES/errors/" + errors.at("/2/id")).expect(204);
        return green;
    }

    private static long leaveStockUnfinished(Installation site) {
        site.stage("STOCK_FILE", STOCK_HEADER, "A,1,10", "B,1,4");
        site.post(site.load("STOCK"), "rollback", "{}").expect(200);
        site.load("STOCK");
        site.stage("STOCK_FILE", STOCK_HEADER, "A,3,1", "B,2,2");
        site.load("STOCK", "{'partition': 'A'}");
        assertThat(runChain(site, "BY_HAND")).containsOnly("red");
        return site.get("/requests?dtp=PEAKS").at("/0/id").asLong();
    }

    private static void leaveInputWaiting(Installation site) throws IOException {
        arrive(site, "2.csv", "3,,,Nut,0.25\n");
        site.stage("SALES_FILE", SALES_HEADER, "1;31.12.2023;;1;USD;0;0;;D", "8;01.01.2025;;3;GBP;4;8,00;;");
        // The second was committed late, within the safety interval.
        site.database().execute("INSERT INTO public.items VALUES (4, 1, 30), (5, 2, 17)");
    }

    private static Iterable<String> runChain(Installation site, String chain) {
        return site.post("/chains/" + chain + "/runs?wait=true", "{}")
                .expect(200)
                .json()
                .findValuesAsString("status");
    }

    private static void arrive(Installation site, String name, String materials) throws IOException {
        Path inbox = site.home().resolve("inbox/materials");
        Files.writeString(inbox.resolve(name), MATERIAL_HEADER + materials);
        Fixture.settle(inbox);
    }
}
