package dev.loadstone.service.load.cluster;

import dev.loadstone.engine.spark.DriverProcess;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The one Spark driver of this server. It stays for a while after a load, so that the next finds executors with
 * filled buffers, and then gives them back to the cluster.
 */
@Component
class SharedDriver implements AutoCloseable {
    private static final Duration LINGER = Duration.ofMinutes(15);

    private final ClusterSettings settings;
    private final Path folder;
    private @Nullable DriverProcess process;
    private int users;
    private long uses;

    SharedDriver(ClusterSettings settings, Home home) {
        this.settings = settings;
        folder = home.folder().resolve("spark");
    }

    record Use(SharedDriver owner, DriverProcess process) implements AutoCloseable {
        @Override
        public void close() {
            owner.release();
        }
    }

    synchronized Use use() {
        if (process == null || !process.isRunning()) {
            process = start();
        }
        users++;
        uses++;
        return new Use(this, process);
    }

    private DriverProcess start() {
        try {
            Path jar = Files.createDirectories(folder).resolve("loadstone-executor.jar");
            ExecutorJar.write(jar);
            return DriverProcess.start(settings.spark(), jar, ExecutorEntry.class, folder.resolve("driver.log"));
        } catch (IOException failure) {
            throw new Refusal("The Spark driver cannot be started: " + failure);
        }
    }

    private synchronized void release() {
        if (--users == 0) {
            long last = uses;
            CompletableFuture.delayedExecutor(LINGER.toSeconds(), TimeUnit.SECONDS)
                    .execute(() -> closeUnlessUsedAfter(last));
        }
    }

    private synchronized void closeUnlessUsedAfter(long last) {
        if (uses == last) {
            close();
        }
    }

    @Override
    public synchronized void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
