package dev.loadstone.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;

/** A pool for short work, which JPA shares, and separate connections for loads. */
@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {
    private static final int POOL_SIZE = 16;
    /** Left for uploads, simulations, reporting tools and administrators. */
    private static final int SPARE_CONNECTIONS = 12;
    /** What a load with one worker needs, with room to spare. */
    private static final int FEWEST_LOAD_CONNECTIONS = 6;

    @Bean
    HikariDataSource dataSource(DatabaseAddress database) {
        HikariDataSource pool = new HikariDataSource();
        pool.setPoolName("loadstone");
        pool.setDataSource(database.dataSource());
        pool.setMaximumPoolSize(POOL_SIZE);
        pool.setMinimumIdle(2);
        pool.setConnectionTimeout(Duration.ofSeconds(15).toMillis());
        // Publishing relies on it, whatever the server's default is.
        pool.setConnectionInitSql("SET default_transaction_isolation = 'read committed'");
        return pool;
    }

    /** Its sessions are reused: keep settings and locks local to the transaction. */
    @Bean
    @Primary
    ConnectionSource pooledConnections(DataSource pool) {
        return pool::getConnection;
    }

    @Bean
    LoadConnections loadConnections(DatabaseAddress database, ConnectionSource pooledConnections) {
        long allowed = pooledConnections.inTransaction(connection -> Jdbc.number(connection, """
                SELECT least(
                    current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int,
                    (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = current_user),
                    (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database()))"""));
        return new LoadConnections(
                database, Math.max(FEWEST_LOAD_CONNECTIONS, (int) allowed - POOL_SIZE - SPARE_CONNECTIONS));
    }
}
