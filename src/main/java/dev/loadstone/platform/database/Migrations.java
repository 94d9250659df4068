package dev.loadstone.platform.database;

import org.flywaydb.core.Flyway;

/** Brings Loadstone's own tables up to this release. */
public final class Migrations {
    private Migrations() {}

    public static void apply(DatabaseAddress database) {
        Flyway.configure()
                .dataSource(database.dataSource())
                .schemas("loadstone")
                .locations("classpath:db/migration")
                .failOnMissingLocations(true)
                // By default Flyway would let this release run on the tables of a later one.
                .ignoreMigrationPatterns(new String[0])
                .load()
                .migrate();
    }
}
