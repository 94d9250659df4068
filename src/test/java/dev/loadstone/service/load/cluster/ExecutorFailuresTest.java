package dev.loadstone.service.load.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Ports;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutorFailuresTest {
    @Test
    void aSourceThatDoesNotAnswerIsTriedAgainButAFaultOfTheDataIsNot(@TempDir Path drivers) {
        String url = "jdbc:postgresql://127.0.0.1:" + Ports.requireFree("127.0.0.1", 0, "") + "/erp";
        ConnectionDefinition source = new ConnectionDefinition(Name.of("ERP"), "", url, "reader", null);

        Throwable unanswered =
                catchThrowable(() -> new SourceDatabases(drivers, name -> Optional.empty()).tables(source));

        assertThat(ExecutorFailures.mayPass(unanswered)).isTrue();
        assertThat(ExecutorFailures.mayPass(new SQLException("numeric field overflow", "22003")))
                .isFalse();
    }

    @Test
    void aLackOfMemoryNamesTheSettingThatHelps() {
        assertThat(ExecutorFailures.of(new OutOfMemoryError(), 1, "2").text()).contains("spark.executor.memory");
        assertThat(ExecutorFailures.of(new OutOfMemoryError(), 1, "driver").text())
                .contains("spark.driver.memory");
    }
}
