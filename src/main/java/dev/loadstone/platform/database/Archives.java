package dev.loadstone.platform.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** Unpacks archives into a folder, for the owner's eyes only. */
final class Archives {
    private Archives() {}

    /** For the programs that Loadstone brings along. It makes symbolic links, so it is not for a user's archive. */
    static void unpackTar(InputStream stream, Path folder) throws IOException {
        TarArchiveInputStream archive = new TarArchiveInputStream(stream);
        for (TarArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
            Path target = prepare(folder, entry.getName(), entry.isDirectory());
            if (entry.isSymbolicLink()) {
                Files.createSymbolicLink(target, Path.of(entry.getLinkName()));
            } else if (!entry.isDirectory()) {
                write(archive, target, "rwx------");
            }
        }
    }

    /** Checks each entry against its checksum. */
    static void unpackZip(InputStream stream, Path folder) throws IOException {
        ZipInputStream archive = new ZipInputStream(stream);
        for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
            Path target = prepare(folder, entry.getName(), entry.isDirectory());
            if (!entry.isDirectory()) {
                write(archive, target, "rw-------");
            }
        }
    }

    private static Path prepare(Path folder, String name, boolean isDirectory) throws IOException {
        Path target = folder.resolve(name).normalize();
        if (!target.startsWith(folder)) {
            throw new IOException("the entry " + name + " leads out of the archive");
        }
        Files.createDirectories(
                isDirectory ? target : Objects.requireNonNull(target.getParent()),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        return target;
    }

    private static void write(InputStream content, Path target, String permissions) throws IOException {
        Files.copy(content, target);
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString(permissions));
    }
}
