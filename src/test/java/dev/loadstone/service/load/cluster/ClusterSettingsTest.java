package dev.loadstone.service.load.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Ports;
import dev.loadstone.testing.WarehouseTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterSettingsTest extends WarehouseTest {
    private static final DatabaseAddress PRIVATE =
            new DatabaseAddress("jdbc:postgresql://127.0.0.1:5433/loadstone", "bw", "secret");

    @TempDir
    private Path home;

    @BeforeEach
    void fillTheSparkHome() throws IOException {
        Files.createFile(Files.createDirectory(home.resolve("jars")).resolve("spark-core_2.13-4.3.0.jar"));
    }

    @Test
    void aServerWithoutSparkRefusesTheLoadBeforeThereIsARequest() {
        model(
                source("$IN", "K:int"),
                store("$OUT", "standard", "K", "K:int"),
                link("$IN", "$OUT", "", "engine: spark\nworkers: 48"));

        assertThat(post("/dtps/$OUT/loads", "{}").expect(422).detail()).contains("no Spark", "LOADSTONE_SPARK_MASTER");
        assertThat(get("/requests?dtp=$OUT")).isEmpty();
        load("$OUT", "{'engine': 'embedded'}");
    }

    @Test
    void aHomeWithoutSparkFourIsNamed() throws IOException {
        assertRefused(
                new ClusterSettings(home.resolve("other").toString(), "local", "", "", PRIVATE),
                "There is no Spark in");
        Files.move(home.resolve("jars/spark-core_2.13-4.3.0.jar"), home.resolve("jars/spark-core_2.12-3.5.1.jar"));
        assertRefused(withMaster("local"), "needs Spark 4");
    }

    @Test
    void aMissingFileOfPropertiesIsNamed() {
        assertRefused(
                new ClusterSettings(home.toString(), "local", "extra.conf", "", PRIVATE), "extra.conf is missing");
    }

    @Test
    void oneOfTheMastersMustAnswer() throws IOException {
        String silent = "spark://127.0.0.1:" + Ports.requireFree("127.0.0.1", 0, "");
        assertRefused(withMaster(silent), silent + " cannot be reached: Connection refused");
        assertRefused(withMaster("spark://127.0.0.1"), "not of the form spark://host:7077");
        try (ServerSocket standby = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            withMaster(silent + ",127.0.0.1:" + standby.getLocalPort()).check();
        }
    }

    @Test
    void aPrivateDatabaseIsRefusedForAClusterElsewhere() {
        // An address that is reserved for documentation. The refusal comes before any connection.
        assertRefused(
                withMaster("spark://203.0.113.9:7077"),
                "cannot reach the database jdbc:postgresql://127.0.0.1:5433/loadstone");
    }

    @Test
    void aMalformedDatabaseUrlIsNotRepeated() {
        assertRefused(
                new ClusterSettings(home.toString(), "local", "", "postgres://db?password=secret", PRIVATE),
                "LOADSTONE_SPARK_DB_URL");
    }

    private ClusterSettings withMaster(String master) {
        return new ClusterSettings(home.toString(), master, "", "", PRIVATE);
    }

    private static void assertRefused(ClusterSettings settings, String cause) {
        assertThatThrownBy(settings::check)
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("secret");
    }
}
