package dev.loadstone.service.alert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.DeadlineMissed;
import dev.loadstone.service.chain.RunEnded;
import dev.loadstone.testing.WarehouseTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationEventPublisher;
import tools.jackson.databind.JsonNode;

class AlertsTest extends WarehouseTest {
    private final List<String> posted = new CopyOnWriteArrayList<>();
    private final AtomicInteger answer = new AtomicInteger(204);
    private HttpServer webhook;

    @Autowired
    private Alerts alerts;

    @Autowired
    private RequestWatch watch;

    @BeforeEach
    void startAWebhook() throws IOException {
        webhook = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        webhook.createContext("/", exchange -> {
            posted.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            exchange.sendResponseHeaders(answer.get(), -1);
            exchange.close();
        });
        webhook.start();
        model(
                source("$IN", "V:char(9)"),
                store("$S", "write-optimized", "", "V:char(2)"),
                link("$IN", "$S"),
                "{kind: chain, name: $C, loads: [$S]}");
    }

    @AfterEach
    void removeTheDestinations() {
        runAs(Role.ADMIN, () -> alerts.destinations().forEach(each -> alerts.remove(each.id())));
        database().execute("DELETE FROM loadstone.mail_server");
        webhook.stop(0);
    }

    private AlertDestination listenFor(Alert.Kind kind) {
        return alerts.addWebhook("", "http://127.0.0.1:" + webhook.getAddress().getPort() + "/token", Set.of(kind));
    }

    /** This test's alerts, once each has been tried. */
    private List<Delivery> tried() {
        watch.look();
        return Awaitility.await()
                .pollInSameThread()
                .atMost(Duration.ofMinutes(1))
                .until(
                        () -> alerts.deliveries(99).stream()
                                .filter(each -> each.alert().subject().contains(own("$")))
                                .toList(),
                        all -> all.stream().allMatch(each -> each.attempts() > 0));
    }

    @Test
    void aRedChainIsToldOnceAndWithoutRowData() {
        listenFor(Alert.Kind.RED);
        stage("$IN", "V", "secret");

        post("/chains/$C/runs?wait=true", "{}").expect(200);

        assertThat(tried()).hasSize(1);
        assertThat(posted)
                .singleElement()
                .asString()
                .contains("\"kind\":\"red\"", own("The load $S of the chain $C is red"))
                .doesNotContain("secret");
    }

    @Test
    void theAlertOfARequestThatACrashOvertookIsRaisedAtTheNextStartAndOnlyOnce() {
        listenFor(Alert.Kind.RED);
        stage("$IN", "V", "too long");
        run("$S", "{}");
        assertThat(tried()).hasSize(1);
        watch.recallLastEnded();
        assertThat(tried()).hasSize(1);

        forgetTheAlerts();
        watch.recallLastEnded();

        assertThat(tried()).hasSize(1);
    }

    @Test
    void aRunWhoseRequestWasToldOfIsNotToldAfterItsResume(
            @Autowired ApplicationEventPublisher events, @Autowired ChainMonitor chains) {
        listenFor(Alert.Kind.RED);
        stage("$IN", "V", "too long");
        JsonNode run = post("/chains/$C/runs?wait=true", "{}").json();
        assertThat(tried()).hasSize(1);
        model(store("$S", "write-optimized", "", "V:char(9)"));
        assertGreen(post("/requests/" + run.at("/steps/0/request") + "/resume?wait=true", "{}")
                .json());

        events.publishEvent(new RunEnded(chains.run(run.get("id").asLong())));

        assertThat(tried()).hasSize(1);
    }

    /** As if the server had died before it stored them. */
    private void forgetTheAlerts() {
        database().execute("DELETE FROM loadstone.alert");
    }

    @Test
    void noRowsAreToldOnlyWhereThereAreUsuallyMany() {
        listenFor(Alert.Kind.NO_ROWS);
        load("$S");
        for (int night = 0; night < 3; night++) {
            stage("$IN", "V" + ("\n" + night).repeat(RequestWatch.MANY_ROWS));
            load("$S");
        }
        assertThat(tried()).isEmpty();

        load("$S");

        assertThat(tried())
                .singleElement()
                .satisfies(each -> assertThat(each.alert().detail()).contains("about 100 rows"));
    }

    @Test
    void aMissedDeadlineIsToldWithItsReasonAndKeptForARetry(
            @Autowired ApplicationEventPublisher events, @Autowired ChainMonitor chains) {
        answer.set(503);
        listenFor(Alert.Kind.MISSED_DEADLINE);
        listenFor(Alert.Kind.RED);

        events.publishEvent(new DeadlineMissed(chains.readiness(Name.of(own("$C"))), Instant.now()));

        assertThat(tried()).singleElement().satisfies(each -> {
            assertThat(each.failure()).contains("503");
            assertThat(each.nextAttemptAt()).isNotNull();
        });
        assertThat(posted.get(0)).contains("missed its deadline", "It has not run yet");
    }

    @Test
    void anAlertThatFailsForGoodIsGivenUpAndHoldsUpNoOther(@Autowired Outbox outbox) {
        outbox.addDestination(AlertDestination.Channel.WEBHOOK, "", "no address", Set.of(Alert.Kind.RED));
        listenFor(Alert.Kind.RED);
        stage("$IN", "V", "too long");
        run("$S", "{}");

        assertThat(tried())
                .hasSize(2)
                .allMatch(each -> each.nextAttemptAt() == null)
                .anyMatch(each -> each.failure().contains("Loadstone itself failed"));
        assertThat(posted).hasSize(1);
    }

    @Test
    void mailGoesThroughTheServerWithItsPassword() throws IOException {
        try (SmtpStub smtp = new SmtpStub()) {
            alerts.setMailServer(smtp.server(MailServer.Encryption.NONE), "hunter2");
            alerts.addMail("team@example.org", Set.of(Alert.Kind.RED));
            stage("$IN", "V", "secret");

            run("$S", "{}");

            assertThat(tried()).singleElement().extracting(Delivery::failure).isEqualTo("");
            assertThat(smtp.heard())
                    .contains("AUTH PLAIN", "RCPT TO:<team@example.org>", own("Subject: Loadstone: The load $S is red"))
                    .doesNotContain("secret");
            assertThat(database()
                            .texts("SELECT encode(sealed_password, 'escape') FROM loadstone.mail_server")
                            .get(0))
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void nothingIsSentInTheClearWhenEncryptionIsAskedFor() throws IOException {
        try (SmtpStub smtp = new SmtpStub()) {
            alerts.setMailServer(smtp.server(MailServer.Encryption.STARTTLS), "hunter2");
            AlertDestination team = alerts.addMail("team@example.org", Set.of(Alert.Kind.RED));

            assertThatThrownBy(() -> alerts.test(team.id()))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("STARTTLS");
            assertThat(smtp.heard()).doesNotContain("AUTH");
        }
    }

    @Test
    void badAddressesAreRefusedAndAWebhooksPathIsNotShown() {
        Set<Alert.Kind> red = Set.of(Alert.Kind.RED);

        assertThatThrownBy(() -> alerts.addWebhook("", "no address", red)).hasMessageContaining("https://");
        assertThatThrownBy(() -> alerts.addMail("nobody", red)).hasMessageContaining("no mail address");
        assertThatThrownBy(() -> alerts.addMail("team@example.org", red)).hasMessageContaining("mail server");
        assertThat(listenFor(Alert.Kind.RED).label()).doesNotContain("token");
    }

    @Test
    void aRequestThatTurnsRedBeforeItStartsIsTold(@Autowired Home home) throws IOException {
        listenFor(Alert.Kind.RED);
        model("{kind: source, name: $IN, file: {inbox: $BOX}, fields: {V: char(9)}}");
        Path file = Files.writeString(home.folder().resolve(own("inbox/$BOX/rows.csv")), "V\nfar too long");
        Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));

        assertThat(run("$S", "{}").has("started")).isFalse();

        assertThat(tried())
                .singleElement()
                .extracting(each -> each.alert().subject())
                .isEqualTo(own("The load $S is red"));
    }

    @Test
    void webhooksOfOneHostAreToldApartByTheirNames() {
        AlertDestination unnamed = listenFor(Alert.Kind.RED);
        AlertDestination named = alerts.addWebhook(" Support ", unnamed.address(), unnamed.kinds());
        assertThat(unnamed.label()).startsWith("Webhook " + unnamed.id() + " (http://127.0.0.1:");

        assertThatThrownBy(() -> alerts.renameWebhook(unnamed.id(), "support")).hasMessageContaining("already");
        assertThatThrownBy(() -> alerts.renameWebhook(unnamed.id(), "x".repeat(61)))
                .hasMessageContaining("at most 60");
        alerts.renameWebhook(unnamed.id(), "Finance");
        alerts.renameWebhook(named.id(), "SUPPORT");

        assertThat(alerts.destinations()).extracting(AlertDestination::name).containsExactly("Finance", "SUPPORT");
    }
}
