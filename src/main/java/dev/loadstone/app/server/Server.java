package dev.loadstone.app.server;

import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.DatabaseClaim;
import dev.loadstone.platform.database.DatabaseRequirements;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.database.Migrations;
import dev.loadstone.platform.database.Outage;
import dev.loadstone.platform.database.Ports;
import dev.loadstone.platform.database.PostgresWatch;
import dev.loadstone.platform.database.PrivatePostgres;
import dev.loadstone.platform.database.SetupFailure;
import dev.loadstone.platform.security.FirstAdmin;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.flywaydb.core.api.FlywayException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;

/** Starts the parts of a server in order, and stops those that were started in reverse. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final String STOPPED = "Stopped while starting";
    private static final Duration LONGEST_STOP = Duration.ofSeconds(40);

    private final ServerOptions options;
    private final PrintWriter out;
    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final CompletableFuture<SetupFailure> fatal = new CompletableFuture<>();
    private volatile boolean closing;

    public Server(ServerOptions options, PrintWriter out) {
        this.options = options;
        this.out = out;
    }

    /** Serves until the JVM is told to end. Returns only with a reason why it cannot go on. */
    public SetupFailure serve() {
        // Spring's own hook would run beside this one, and lose the database while loads are still being stopped.
        Runtime.getRuntime()
                .addShutdownHook(Thread.ofPlatform().name("shutdown").unstarted(this::close));
        Thread.setDefaultUncaughtExceptionHandler(new HeapExhaustion(
                fatal::complete, LONGEST_STOP, () -> Runtime.getRuntime().halt(1)));
        try {
            startAll();
        } catch (SetupFailure failure) {
            // A signal takes the database away from under the steps that follow its start.
            return closing ? new SetupFailure(STOPPED) : failure;
        }
        return fatal.join();
    }

    private void startAll() {
        int port = Ports.requireFree(options.host(), options.port(), "--port");
        Home home = start(() -> Home.open(options.home()));
        DatabaseAddress database = options.existingDatabase().orElseGet(() -> startPrivateDatabase(home));
        DatabaseRequirements.check(database);
        start(() -> DatabaseClaim.take(database, fatal::complete));
        try {
            Migrations.apply(database);
        } catch (FlywayException failure) {
            throw new SetupFailure("Cannot bring the tables in " + database + " up to this release", failure);
        }
        start(() -> startApplication(home, database, port));
    }

    private DatabaseAddress startPrivateDatabase(Home home) {
        PrivatePostgres postgres = start(() -> PrivatePostgres.start(home, options.databasePort()));
        start(() -> new PostgresWatch(postgres));
        start(() -> Outage.watchDiskOf(postgres));
        return postgres.address();
    }

    private synchronized <T extends AutoCloseable> T start(Supplier<T> part) {
        if (closing) {
            throw new SetupFailure(STOPPED);
        }
        T running = part.get();
        started.push(running);
        return running;
    }

    private ConfigurableApplicationContext startApplication(Home home, DatabaseAddress database, int port) {
        SpringApplication application = new SpringApplication(ServerApplication.class);
        application.setRegisterShutdownHook(false);
        application.addInitializers(context -> {
            context.getBeanFactory().registerSingleton("home", home);
            context.getBeanFactory().registerSingleton("databaseAddress", database);
        });
        // Health turns 200 only after this, and a start that fails earlier uses up no generated password.
        application.addListeners((ApplicationListener<ApplicationReadyEvent>) ready ->
                new Welcome(options, out).print(ready.getApplicationContext().getBean(FirstAdmin.class), port));
        try {
            return application.run(
                    // Otherwise Spring would read the settings of some other program in the current folder.
                    "--spring.config.location=classpath:/application.properties",
                    "--server.address=" + options.host(),
                    "--server.port=" + port,
                    "--loadstone.demo=" + options.demo());
        } catch (SetupFailure failure) {
            throw failure;
        } catch (RuntimeException failure) {
            LOG.error("The application failed to start", failure);
            throw new SetupFailure("Cannot start", NestedExceptionUtils.getMostSpecificCause(failure));
        }
    }

    @Override
    public void close() {
        closing = true;
        synchronized (this) {
            while (!started.isEmpty()) {
                try {
                    started.pop().close();
                } catch (Exception failure) {
                    LOG.warn("While stopping: {}", failure.getMessage());
                }
            }
        }
    }
}
