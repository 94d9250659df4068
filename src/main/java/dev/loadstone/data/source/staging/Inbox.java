package dev.loadstone.data.source.staging;

import dev.loadstone.model.problem.Conflict;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The folder in which a source's files arrive. It is only read: the files stay where they are. */
public final class Inbox {
    private static final String ROOT = "inbox";
    /** What editors and transfer programs call a file that is not finished. */
    private static final Pattern UNFINISHED =
            Pattern.compile("(?is)[.~].*|.*(~|\\.(tmp|temp|part|partial|filepart|crdownload))");

    private final Path folder;

    /** A file as it was when the folder was listed. */
    public record Arrival(String name, long bytes, long modifiedMillis) {}

    private Inbox(Path folder) {
        this.folder = folder;
    }

    /** Makes the folder if need be. The home is a real path, and the name that of one folder. */
    public static Inbox open(Path home, String name) throws IOException {
        Path folder = home;
        for (String part : List.of(ROOT, name)) {
            folder = folder.resolve(part);
            if (Files.isSymbolicLink(folder)) {
                throw new Conflict("The inbox " + label(name)
                        + " is behind a symbolic link. It must be a folder in the server's home.");
            }
            Files.createDirectories(folder);
        }
        return new Inbox(folder);
    }

    /** The folder's path from the home. */
    public static String label(String name) {
        return ROOT + "/" + name;
    }

    /** In the order of their names. Folders and links are passed over. */
    public List<Arrival> list() throws IOException {
        List<Arrival> arrivals = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (!UNFINISHED.matcher(file.getFileName().toString()).matches()) {
                    look(file).ifPresent(arrivals::add);
                }
            }
        }
        arrivals.sort(Comparator.comparing(Arrival::name));
        return arrivals;
    }

    private static Optional<Arrival> look(Path file) throws IOException {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return Optional.of(new Arrival(
                            file.getFileName().toString(),
                            found.size(),
                            found.lastModifiedTime().toMillis()))
                    .filter(arrival -> found.isRegularFile());
        } catch (NoSuchFileException movedAway) {
            return Optional.empty();
        }
    }

    /** The names of the files that a program is known to be still writing. */
    public Set<String> openForWriting() {
        return OpenFiles.writtenIn(folder);
    }

    public boolean isUnchanged(Arrival arrival) throws IOException {
        return look(folder.resolve(arrival.name())).equals(Optional.of(arrival));
    }

    InputStream read(Arrival arrival) throws IOException {
        return Files.newInputStream(folder.resolve(arrival.name()), LinkOption.NOFOLLOW_LINKS);
    }

    /** The SHA-256 of the file's first bytes. */
    String digest(Arrival arrival, long bytes) throws IOException {
        try (InputStream content = read(arrival)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            byte[] block = new byte[1 << 16];
            long left = bytes;
            for (int count;
                    (count = content.readNBytes(block, 0, (int) Math.min(block.length, left))) > 0;
                    left -= count) {
                digest.update(block, 0, count);
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException failure) {
            throw new IllegalStateException("Every Java runtime has SHA-256", failure);
        }
    }
}
