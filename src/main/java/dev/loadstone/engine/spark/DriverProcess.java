package dev.loadstone.engine.spark;

import dev.loadstone.model.problem.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's end of a running driver. Any thread may use it. */
public final class DriverProcess implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DriverProcess.class);
    private static final int GRACE_SECONDS = 10;

    private final Process process;
    private final Path log;
    private final AtomicLong lastNumber = new AtomicLong();
    private final Map<Long, CompletableFuture<byte[]>> tasks = new ConcurrentHashMap<>();
    private final CompletableFuture<String> ended = new CompletableFuture<>();

    /** A driver that is starting reads nothing yet, and no load should wait on a full pipe. */
    private final ExecutorService outbox = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("spark-outbox").daemon().factory());

    private DriverProcess(Process process, Path log) {
        this.process = process;
        this.log = log;
    }

    /** Returns before the driver has its executors. The jar holds the entry and all that it needs. */
    public static DriverProcess start(SparkSettings settings, Path jar, Class<? extends TaskEntry> entry, Path log)
            throws IOException {
        DriverProcess driver = new DriverProcess(DriverCommand.start(settings, jar, entry, log), log);
        Thread.ofPlatform().name("spark-inbox").daemon().start(driver::listen);
        return driver;
    }

    public boolean isRunning() {
        return !ended.isDone();
    }

    /** Tasks that share some bytes, and that end together. */
    public final class Job implements AutoCloseable {
        private final long number = lastNumber.incrementAndGet();

        private Job() {}

        /** The result fails with a {@link Refusal} once Spark has given up on the task. */
        public CompletableFuture<byte[]> submit(byte[] task) {
            long id = lastNumber.incrementAndGet();
            CompletableFuture<byte[]> result = new CompletableFuture<>();
            tasks.put(id, result);
            send(new Message(Message.Kind.RUN, number, id, task));
            if (!isRunning()) {
                failAll();
            }
            return result;
        }

        /** Cancels the tasks that are waiting or running. */
        @Override
        public void close() {
            send(new Message(Message.Kind.CLOSE, number, 0, new byte[0]));
        }
    }

    public Job open(byte[] shared) {
        Job job = new Job();
        send(new Message(Message.Kind.OPEN, job.number, 0, shared));
        return job;
    }

    private synchronized void send(Message message) {
        if (outbox.isShutdown()) {
            return;
        }
        outbox.execute(() -> {
            try {
                process.getOutputStream().write((message.line() + "\n").getBytes(StandardCharsets.UTF_8));
                process.getOutputStream().flush();
            } catch (IOException gone) {
                LOG.debug("The Spark driver takes no more messages", gone);
            }
        });
    }

    private void listen() {
        String reason = "Its process is gone.";
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Message message = Message.parse(line).orElse(null);
                if (message != null && message.kind() == Message.Kind.ENDED) {
                    reason = message.text();
                    break;
                } else if (message != null) {
                    finish(message);
                }
            }
        } catch (IOException | RuntimeException broken) {
            LOG.debug("The Spark driver's output broke off", broken);
        }
        ended.complete("The Spark driver has ended. " + reason + " Its log is " + log + ".");
        failAll();
        close();
    }

    private void finish(Message answer) {
        CompletableFuture<byte[]> task = tasks.remove(answer.task());
        if (task == null) {
            return;
        }
        switch (answer.kind()) {
            case DONE -> task.complete(answer.content());
            case FAILED, ENDED, OPEN, RUN, CLOSE -> task.completeExceptionally(new Refusal(answer.text()));
        }
    }

    private void failAll() {
        tasks.values().forEach(task -> task.completeExceptionally(new Refusal(ended.join())));
    }

    /** Ends the driver, which gives its executors back to the cluster. */
    @Override
    public void close() {
        synchronized (this) {
            outbox.shutdownNow();
        }
        process.toHandle().destroy();
        process.onExit()
                .completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
    }
}
