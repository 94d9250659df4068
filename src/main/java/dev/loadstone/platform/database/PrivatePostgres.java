package dev.loadstone.platform.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.util.FileSystemUtils;

/** A PostgreSQL server that lives under the home folder, for as long as Loadstone runs. */
public final class PrivatePostgres implements AutoCloseable {
    static final String DATA = "postgres/data";
    static final String PASSWORD = "postgres.password";
    private static final String HOST = "127.0.0.1";
    private static final String USER = "loadstone";
    static final String PID_FILE = "postmaster.pid";
    private static final int PORT_LINE = 3;
    /** Recovery after a crash, or the last checkpoint, may have gigabytes to write. */
    private static final String PATIENCE = "--timeout=3600";

    private final Home home;
    private final Path data;
    private final PostgresPrograms programs;
    private int port;
    private boolean closed;

    private PrivatePostgres(Home home) throws IOException {
        this.home = home;
        this.data = home.folder().resolve(DATA);
        this.programs = PostgresPrograms.unpackInto(
                Files.createDirectories(home.folder().resolve("postgres")));
    }

    /** Makes the database if there is none, and starts it on the port, or on any free one for 0. */
    public static PrivatePostgres start(Home home, int port) {
        // PostgreSQL's programs start each other through a shell, with their paths in double quotes.
        if (home.folder().toString().matches("(?s).*[$`\"\\\\].*")) {
            throw new SetupFailure(
                    "PostgreSQL cannot live under a path with $ ` \" or \\ in it. Choose another --home");
        }
        try {
            PrivatePostgres postgres = new PrivatePostgres(home);
            if (!Files.isDirectory(postgres.data)) {
                postgres.initialize();
            }
            // A killed Loadstone leaves its database running. Holding the home proves that nobody else uses it.
            postgres.stop();
            postgres.port = Ports.requireFree(HOST, port, "--db-port");
            postgres.launch();
            return postgres;
        } catch (IOException failure) {
            throw new SetupFailure("Cannot start the private PostgreSQL", failure);
        }
    }

    Path dataFolder() {
        return data;
    }

    public DatabaseAddress address() {
        return addressIn(home.folder());
    }

    /** Works on the database under the folder: through the server that runs there, or else by starting it meanwhile. */
    public static <T> T visit(Path folder, Function<DatabaseAddress, T> work) {
        if (!Files.isDirectory(folder.resolve(DATA))) {
            throw new SetupFailure("There is no private database under " + folder + ". Name its folder with --home");
        }
        Optional<Home> free = Home.openIfFree(folder);
        if (free.isEmpty()) {
            return work.apply(addressIn(folder));
        }
        try (Home home = free.get();
                PrivatePostgres postgres = start(home, 0)) {
            return work.apply(postgres.address());
        } catch (IOException failure) {
            throw new SetupFailure("Cannot unlock " + folder, failure);
        }
    }

    /** The address of the server that runs under the folder, whichever process started it. */
    private static DatabaseAddress addressIn(Path home) {
        try {
            List<String> state = Files.readAllLines(home.resolve(DATA).resolve(PID_FILE));
            return new DatabaseAddress(
                    "jdbc:postgresql://" + HOST + ":" + state.get(PORT_LINE) + "/postgres",
                    USER,
                    Files.readString(home.resolve(PASSWORD)).strip());
        } catch (IOException failure) {
            throw new SetupFailure("No private PostgreSQL is running under " + home, failure);
        }
    }

    private void initialize() throws IOException {
        // Made beside its place and then renamed, so that a crash leaves no half-made database.
        Path draft = Files.createTempDirectory(home.folder().resolve("postgres"), "data.new");
        home.secret(PASSWORD);
        try {
            programs.run(
                    "initdb",
                    "--pgdata=" + draft,
                    "--username=" + USER,
                    "--pwfile=" + home.folder().resolve(PASSWORD),
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--locale=C",
                    "--data-checksums");
            Files.move(draft, data, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileSystemUtils.deleteRecursively(draft);
        }
    }

    private void launch() throws IOException {
        Files.writeString(data.resolve("postgresql.conf"), PostgresSettings.text(port));
        Path log = data.resolveSibling("postgres.log");
        try {
            programs.run("pg_ctl", "start", "--pgdata=" + data, "--log=" + log, "--silent", PATIENCE);
        } catch (IOException failure) {
            throw new IOException(failure.getMessage() + " It is in " + log, failure);
        }
    }

    /** Starts it again on its port if it has died, and says whether it had. */
    synchronized boolean revive() throws IOException {
        if (closed || isRunning()) {
            return false;
        }
        // A free port is the second proof that it is gone, before its lock file is taken away.
        Ports.requireFree(HOST, port, "--db-port");
        Files.deleteIfExists(data.resolve(PID_FILE));
        launch();
        return true;
    }

    private void stop() throws IOException {
        if (isRunning()) {
            programs.run("pg_ctl", "stop", "--pgdata=" + data, "--mode=fast", "--silent", PATIENCE);
        }
        Files.deleteIfExists(data.resolve(PID_FILE));
    }

    /** After a reboot the recorded process id may belong to anything, and pg_ctl would signal it all the same. */
    private boolean isRunning() throws IOException {
        Path pidFile = data.resolve(PID_FILE);
        return Files.exists(pidFile)
                && Files.readAllLines(pidFile).stream()
                        .limit(1)
                        .filter(line -> line.matches("\\d+"))
                        .flatMap(line -> ProcessHandle.of(Long.parseLong(line)).stream())
                        .flatMap(process -> process.info().command().stream())
                        .anyMatch(command -> Path.of(command).startsWith(data.getParent()));
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            stop();
        } catch (IOException failure) {
            throw new SetupFailure("Cannot stop the private PostgreSQL", failure);
        }
    }
}
