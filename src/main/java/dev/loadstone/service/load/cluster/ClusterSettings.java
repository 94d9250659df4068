package dev.loadstone.service.load.cluster;

import dev.loadstone.engine.spark.SparkSettings;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.DatabaseAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Properties;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The server's settings for Spark. They are checked only when a load needs them. */
@Component
record ClusterSettings(
        @Value("${loadstone.spark.home:${SPARK_HOME:}}") String home,
        @Value("${loadstone.spark.master:}") String master,
        @Value("${loadstone.spark.properties:}") String properties,
        @Value("${loadstone.spark.db-url:}") String databaseUrl,
        DatabaseAddress serverDatabase) {
    static final String DATABASE_ADVICE =
            "Run the server on a PostgreSQL that the cluster reaches, or set LOADSTONE_SPARK_DB_URL to the address that executors should use.";

    SparkSettings spark() {
        if (home.isBlank() || master.isBlank()) {
            throw new Refusal("This server has no Spark. Start it with "
                    + (home.isBlank() ? "LOADSTONE_SPARK_HOME and " : "")
                    + "LOADSTONE_SPARK_MASTER set, or use the engine embedded.");
        }
        return new SparkSettings(
                Path.of(home).toAbsolutePath(),
                master,
                properties.isBlank() ? null : Path.of(properties).toAbsolutePath());
    }

    /** As executors reach it. */
    DatabaseAddress database() {
        return databaseUrl.isBlank()
                ? serverDatabase
                : new DatabaseAddress(databaseUrl, serverDatabase.user(), serverDatabase.password());
    }

    /** A {@link Refusal} for whatever can be told without starting Spark. */
    void check() {
        SparkSettings spark = spark();
        spark.checkFiles();
        // Without its parameters: the driver logs a URL that it cannot parse.
        Properties url = Driver.parseURL(database().toString(), null);
        if (url == null) {
            throw new Refusal("LOADSTONE_SPARK_DB_URL is not of the form jdbc:postgresql://host:5432/database.");
        }
        if (isLoopback(url.getProperty(PGProperty.PG_HOST.getName())) && spark.isMasterElsewhere()) {
            throw new Refusal("The executors of " + master + " cannot reach the database " + database()
                    + ", an address that works on this machine only. " + DATABASE_ADVICE);
        }
        spark.checkMasterAnswers();
    }

    private static boolean isLoopback(String host) {
        InetSocketAddress address = new InetSocketAddress(host, 0);
        return !address.isUnresolved() && address.getAddress().isLoopbackAddress();
    }

    /** The URL may hold a password. */
    @Override
    public String toString() {
        return master;
    }
}
