package dev.loadstone.testing;

import com.sun.security.auth.module.UnixSystem;
import dev.loadstone.platform.database.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.util.FileSystemUtils;

/** A server of the oldest PostgreSQL that Loadstone supports, from the system's programs, in a temporary folder. */
final class OldestPostgres implements AutoCloseable {
    private final Path programs;
    private final Path folder;
    private final String url;

    OldestPostgres(Path programs) {
        this.programs = programs;
        int port = Ports.requireFree("127.0.0.1", 0, "the oldest PostgreSQL's port");
        String password = UUID.randomUUID().toString();
        url = "jdbc:postgresql://127.0.0.1:%d/postgres?user=loadstone&password=%s".formatted(port, password);
        try {
            folder = Files.createTempDirectory("oldest-postgres");
            Files.writeString(folder.resolve("password"), password);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        run(
                "initdb",
                "--username=loadstone",
                "--pwfile=password",
                "--auth=md5",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync");
        run("pg_ctl", "start", "--log=log", "--options=-p %d -h 127.0.0.1 -k '' -F -c jit=off".formatted(port));
    }

    String url() {
        return url;
    }

    private void run(String program, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command =
                new ArrayList<>(new UnixSystem().getUid() == 0 ? List.of("unshare", "--user") : List.of());
        command.addAll(List.of(programs.resolve(program).toString(), "--pgdata=data"));
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(output);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        run("pg_ctl", "stop", "--mode=immediate");
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
