package dev.loadstone.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.testing.TestDatabase;
import org.flywaydb.core.api.FlywayException;
import org.junit.jupiter.api.Test;

class MigrationsTest {
    @Test
    void aFreshDatabaseGetsTheThreeSchemas() {
        try (TestDatabase database = TestDatabase.create()) {
            assertThat(database.texts("SELECT nspname FROM pg_namespace"))
                    .contains("loadstone", "loadstone_data", "bw");
        }
    }

    @Test
    void theTablesOfALaterReleaseAreRefused() {
        try (TestDatabase database = TestDatabase.create()) {
            database.execute("""
                    INSERT INTO loadstone.flyway_schema_history
                    VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 0, 'x', now(), 0, true)""");

            assertThatThrownBy(() -> Migrations.apply(database.address()))
                    .isInstanceOf(FlywayException.class)
                    .hasMessageContaining("999");
        }
    }
}
