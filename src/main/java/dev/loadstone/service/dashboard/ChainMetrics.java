package dev.loadstone.service.dashboard;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.Readiness;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Gives Prometheus each chain's readiness. It is read at a scrape, once for all gauges. */
@Component
class ChainMetrics {
    private static final Logger LOG = LoggerFactory.getLogger(ChainMetrics.class);
    private static final Duration ONE_SCRAPE = Duration.ofSeconds(1);

    private final Catalog catalog;
    private final ChainMonitor monitor;
    private final MultiGauge ready;
    private final MultiGauge openErrors;
    private Map<Name, Readiness> byChain = Map.of();
    private Instant readAt = Instant.MIN;

    ChainMetrics(MeterRegistry meters, Catalog catalog, ChainMonitor monitor) {
        this.catalog = catalog;
        this.monitor = monitor;
        ready = MultiGauge.builder("loadstone.chain.ready")
                .description("1 if the chain's data is ready, otherwise 0")
                .register(meters);
        openErrors = MultiGauge.builder("loadstone.chain.open.errors")
                .description("Rows that wait on the error stacks of the chain's loads")
                .register(meters);
    }

    @EventListener({ApplicationReadyEvent.class, ModelChange.class})
    void followModel() {
        register(ready, readiness -> readiness.state() == Readiness.State.READY ? 1 : 0);
        register(openErrors, readiness -> (double) readiness.data().openErrorRows());
    }

    private void register(MultiGauge gauge, ToDoubleFunction<Readiness> figure) {
        gauge.register(catalog.model().all(ChainDefinition.class).stream()
                .<MultiGauge.Row<?>>map(chain ->
                        MultiGauge.Row.of(Tags.of("chain", chain.name().id()), () -> {
                            Readiness readiness = current().get(chain.name());
                            return readiness == null ? Double.NaN : figure.applyAsDouble(readiness);
                        }))
                .toList());
    }

    private synchronized Map<Name, Readiness> current() {
        if (Instant.now().isAfter(readAt.plus(ONE_SCRAPE))) {
            try {
                byChain = CurrentUser.callAsSystem(() -> monitor.readiness()).stream()
                        .collect(Collectors.toMap(readiness -> readiness.chain().name(), readiness -> readiness));
            } catch (RuntimeException failure) {
                // Each further gauge would wait for the database anew.
                LOG.debug("The readiness of chains is not known for this scrape", failure);
                byChain = Map.of();
            }
            readAt = Instant.now();
        }
        return byChain;
    }
}
