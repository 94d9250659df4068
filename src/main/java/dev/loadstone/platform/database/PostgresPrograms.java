package dev.loadstone.platform.database;

import com.sun.security.auth.module.UnixSystem;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.springframework.util.FileSystemUtils;

/** The PostgreSQL programs that Loadstone brings along, unpacked under the home folder. */
record PostgresPrograms(Path folder) {

    static PostgresPrograms unpackInto(Path parent) throws IOException {
        URLConnection archive = archive().openConnection();
        // A release with other binaries must not find those of this one.
        Path folder = parent.resolve("programs-" + archive.getContentLengthLong());
        try (InputStream packed = archive.getInputStream()) {
            if (!Files.isDirectory(folder)) {
                Path draft = parent.resolve("programs.new");
                FileSystemUtils.deleteRecursively(draft);
                Archives.unpackTar(new XZCompressorInputStream(new BufferedInputStream(packed)), draft);
                Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        return new PostgresPrograms(folder);
    }

    private static URL archive() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replace("mac os x", "darwin");
        String processor =
                System.getProperty("os.arch").replace("amd64", "x86_64").replace("aarch64", "arm_64");
        URL archive = PostgresPrograms.class.getResource("/postgres-" + system + "-" + processor + ".txz");
        if (archive == null) {
            throw new SetupFailure("This build has no private PostgreSQL for " + system + " on " + processor
                    + ". Build it on this machine, or set LOADSTONE_DB_URL");
        }
        return archive;
    }

    void run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        if (new UnixSystem().getUid() == 0) {
            // PostgreSQL refuses to run as root. In a user namespace of its own it is nobody, without root's powers.
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(folder.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // PGPORT and its like are meant for some other server, and Loadstone's secrets for none.
        builder.environment().keySet().removeIf(name -> name.startsWith("PG") || name.startsWith("LOADSTONE_"));
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(
                    output.startsWith("unshare:")
                            ? "it cannot run as root here. Start Loadstone as an ordinary user (" + output.strip() + ")"
                            : output);
        }
    }
}
