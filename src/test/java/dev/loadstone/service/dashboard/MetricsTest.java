package dev.loadstone.service.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MetricsTest extends WarehouseTest {
    @Test
    void countsLoadsPackagesRowsAndBuffers() {
        model(
                source("$IN", "K:int"),
                store("$MAT", "master", "K", "K:int"),
                store("$OUT", "standard", "K", "K:int L:int"),
                link("$IN", "$MAT"),
                link(
                        "$IN",
                        "$OUT",
                        "lookups: {M: {store: $MAT, match: {K: K}, strategy: shared}}\nrules: {L: {lookup: M.K}}",
                        "package-size: 2"));
        stage("$IN", "K", "1", "2", "3");
        load("$MAT");
        load("$OUT");

        String metrics = server().signedIn("viewer", PASSWORD)
                .get("/actuator/prometheus")
                .expect(200)
                .text();

        assertThat(metrics.lines())
                .contains(
                        own("loadstone_loads_seconds_count{dtp=\"$OUT\",status=\"green\"} 1"),
                        own("loadstone_packages_seconds_count{dtp=\"$OUT\",status=\"green\"} 2"),
                        own("loadstone_rows_total{dtp=\"$OUT\",kind=\"written\"} 3.0"),
                        own("loadstone_lookup_reads_total{dtp=\"$OUT\"} 3.0"))
                .anyMatch(line -> line.matches("loadstone_buffers_bytes [1-9].*"));
    }

    @Test
    void needASignIn() {
        assertThat(server().get("/actuator/prometheus").status()).isEqualTo(401);
    }

    private TestApi server() {
        return new TestApi(baseUrl(), Map.of());
    }
}
