package dev.loadstone.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** Unpacks tar streams, for the owner's eyes only. */
final class TarFiles {
    private static final int OWNER_EXECUTES = 0100;

    private TarFiles() {}

    /** Symbolic links are for trusted archives only: one could lead a later entry out of the folder */
    static void unpack(InputStream stream, Path folder, boolean links) throws IOException {
        TarArchiveInputStream archive = new TarArchiveInputStream(stream);
        for (TarArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
            Path target = folder.resolve(entry.getName()).normalize();
            if (!target.startsWith(folder) || (entry.isSymbolicLink() && !links)) {
                throw new IOException("the entry " + entry.getName() + " leads out of the archive");
            }
            createFolders(entry.isDirectory() ? target : Objects.requireNonNull(target.getParent()));
            if (entry.isSymbolicLink()) {
                Files.createSymbolicLink(target, Path.of(entry.getLinkName()));
            } else if (!entry.isDirectory()) {
                Files.copy(archive, target);
                Files.setPosixFilePermissions(
                        target,
                        PosixFilePermissions.fromString(
                                (entry.getMode() & OWNER_EXECUTES) == 0 ? "rw-------" : "rwx------"));
            }
        }
    }

    private static void createFolders(Path folder) throws IOException {
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
}
