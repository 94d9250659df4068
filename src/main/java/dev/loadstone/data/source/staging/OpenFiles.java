package dev.loadstone.data.source.staging;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Asks Linux which files are open for writing: a writer that pauses looks finished by every other sign. */
final class OpenFiles {
    private static final Path PROCESSES = Path.of("/proc");

    private OpenFiles() {}

    /** The names of those in the folder, as far as the system shows this user its processes. */
    static Set<String> writtenIn(Path folder) {
        return list(PROCESSES, "[0-9]*").stream()
                .flatMap(process -> list(process.resolve("fd"), "*").stream())
                .map(OpenFiles::writtenFile)
                .filter(file -> folder.equals(file.getParent()))
                .map(file -> file.getFileName().toString())
                .collect(Collectors.toSet());
    }

    /** The link's own permissions tell how the file was opened. */
    private static Path writtenFile(Path descriptor) {
        try {
            return Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                            .contains(PosixFilePermission.OWNER_WRITE)
                    ? Files.readSymbolicLink(descriptor)
                    : descriptor;
        } catch (IOException closedMeanwhile) {
            return descriptor;
        }
    }

    private static List<Path> list(Path folder, String glob) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, glob)) {
            stream.forEach(entries::add);
            return entries;
        } catch (IOException | DirectoryIteratorException endedOrHidden) {
            return entries;
        }
    }
}
