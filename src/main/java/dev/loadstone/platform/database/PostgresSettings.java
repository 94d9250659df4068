package dev.loadstone.platform.database;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/** The configuration of the private PostgreSQL: durable, reachable from this machine only, and sized for bulk loads. */
final class PostgresSettings {
    private static final long MEGABYTE = 1 << 20;

    private PostgresSettings() {}

    static String text(int port) {
        long memoryMegabytes =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() / MEGABYTE;
        return String.format(
                Locale.ROOT,
                """
                # Loadstone writes this file at each start. Put your own settings in postgresql.auto.conf.
                listen_addresses = '127.0.0.1'
                port = %d
                unix_socket_directories = ''
                max_connections = 200
                max_locks_per_transaction = 256
                fsync = on
                shared_buffers = %dMB
                effective_cache_size = %dMB
                work_mem = %dMB
                maintenance_work_mem = %dMB
                max_wal_size = 8GB
                checkpoint_timeout = 15min
                random_page_cost = 1.5
                jit = off
                timezone = 'UTC'
                log_timezone = 'UTC'
                log_checkpoints = off
                """,
                port,
                within(128, memoryMegabytes / 8, 4096),
                memoryMegabytes / 2,
                within(8, memoryMegabytes / 256, 64),
                within(64, memoryMegabytes / 32, 512));
    }

    private static long within(long least, long wanted, long most) {
        return Math.max(least, Math.min(wanted, most));
    }
}
