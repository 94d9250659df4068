package dev.loadstone.app.ui.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.chain.ChainData;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.dashboard.ObjectTitle;
import dev.loadstone.service.dashboard.Overview;
import dev.loadstone.service.request.Pauses;
import dev.loadstone.service.request.RequestStatus;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static final Instant NOW = Instant.parse("2024-01-31T07:30:00Z");

    @Test
    void saysReadyOnlyIfNothingIsAmiss() {
        assertThat(verdict(0, chain("NIGHT", RequestStatus.GREEN, null)))
                .isEqualTo(new Verdict(Tone.POSITIVE, "All data is ready."));
    }

    @Test
    void greenDoesNotHideErrorRows() {
        assertThat(verdict(12, chain("NIGHT", RequestStatus.GREEN, null)))
                .isEqualTo(
                        new Verdict(
                                Tone.CAUTION,
                                "All chains are done, but the data is incomplete. Stores lack 12 rows that loads set aside as errors."));
    }

    @Test
    void namesTheChainsThatAreNotReady() {
        assertThat(verdict(
                        0,
                        chain("A", RequestStatus.RED, null),
                        chain("B", RequestStatus.GREEN, NOW),
                        chain("C", RequestStatus.RUNNING, null),
                        chain("D", RequestStatus.GREEN, null)))
                .isEqualTo(new Verdict(Tone.NEGATIVE, "Not all data is ready. Failed: A. Late: B. Still running: C."));
    }

    @Test
    void aGreenRunWhoseRowsAreGoneIsNotReady() {
        ChainData undone = new ChainData(Map.of(Name.of("LOAD"), ChainData.Gap.UNDONE), Map.of());

        assertThat(verdict(0, chain("NIGHT", RequestStatus.GREEN, null, undone)))
                .isEqualTo(new Verdict(Tone.CAUTION, "Not all data is ready. Incomplete: NIGHT."));
    }

    private static Readiness chain(String name, RequestStatus status, Instant missedDeadline) {
        return chain(name, status, missedDeadline, new ChainData(Map.of(), Map.of()));
    }

    private static Readiness chain(String name, RequestStatus status, Instant missedDeadline, ChainData data) {
        ChainDefinition chain = (ChainDefinition)
                ModelYaml.read("kind: chain\nname: " + name + "\nloads: [LOAD]").get(0);
        ChainRun run = new ChainRun(
                1,
                name,
                false,
                status,
                "admin",
                null,
                NOW,
                status.hasEnded() ? NOW : null,
                null,
                0,
                Pauses.NONE,
                List.of(),
                List.of());
        return new Readiness(chain, run, data, null, missedDeadline, null, new Readiness.OnTime(0, 0));
    }

    private static Verdict verdict(long errorRows, Readiness... chains) {
        ObjectTitle dtp = new ObjectTitle(new ObjectId(ObjectKind.DTP, Name.of("LOAD")), "");
        return Verdict.of(new Overview(
                NOW,
                List.of(chains),
                List.of(),
                List.of(),
                List.of(new Overview.OpenErrors(dtp, Name.of("SALES"), errorRows, NOW))));
    }
}
