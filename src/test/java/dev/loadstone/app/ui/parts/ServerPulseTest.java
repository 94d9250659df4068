package dev.loadstone.app.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.testing.ApplicationTest;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ServerPulseTest extends ApplicationTest {
    @Test
    void itBeatsOnlyWhileTheDatabaseAnswers() {
        AtomicBoolean away = new AtomicBoolean(true);
        AtomicInteger beats = new AtomicInteger();
        ServerPulse pulse = new ServerPulse(() -> {
            if (away.get()) {
                throw new SQLException("Connection refused", "08001");
            }
            return database().open();
        });
        pulse.subscribe(beats::incrementAndGet);

        assertThatThrownBy(pulse::beat).isInstanceOf(DatabaseFailure.class);
        assertThat(beats).hasValue(0);

        away.set(false);
        pulse.beat();
        assertThat(beats).hasValue(1);
        pulse.stop();
    }
}
