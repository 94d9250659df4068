package dev.loadstone.data.source.spool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.model.problem.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackageWeightsTest {
    private final PackageWeights weights = new PackageWeights(2);

    @Test
    void aHeavyPackageNeedsSeveralShares() {
        weights.add(1, 100);
        weights.add(2, PackageBytes.OF_ONE_WORKER);
        weights.add(2, 2 * PackageBytes.OF_ONE_WORKER);

        assertThat(List.of(weights.sharesOf(1), weights.sharesOf(2))).containsExactly(1, 3);
    }

    @Test
    void aKeyThatWouldFillTheHeapIsRefused() {
        assertThatThrownBy(() -> weights.add(1, Runtime.getRuntime().maxMemory()))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("semantic-key", "-Xmx");
    }
}
