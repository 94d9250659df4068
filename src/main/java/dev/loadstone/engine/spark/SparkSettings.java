package dev.loadstone.engine.spark;

import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where Spark is.
 *
 * @param properties a file of further Spark properties
 */
public record SparkSettings(
        Path home, String master, @Nullable Path properties) {
    private static final String STANDALONE = "spark://";
    private static final int CONNECT_MILLIS = 5_000;

    /** A {@link Refusal} unless the home holds a Spark that Loadstone can use, and the properties can be read. */
    public void checkFiles() {
        Path jars = home.resolve("jars");
        try (DirectoryStream<Path> cores = Files.newDirectoryStream(jars, "spark-core_2.13-4.*.jar")) {
            if (!cores.iterator().hasNext()) {
                throw new Refusal("Loadstone needs Spark 4, but " + jars + " has no spark-core_2.13-4.*.jar.");
            }
        } catch (IOException unreadable) {
            throw new Refusal("There is no Spark in " + home + ": its folder jars is missing or cannot be read.");
        }
        if (properties != null && !Files.isReadable(properties)) {
            throw new Refusal("The file of Spark properties " + properties + " is missing or cannot be read.");
        }
    }

    /** Spark itself would try for a minute, and then name no cause. */
    public void checkMasterAnswers() {
        String cause = null;
        for (InetSocketAddress address : standaloneMasters()) {
            try (Socket socket = new Socket()) {
                socket.connect(address, CONNECT_MILLIS);
                return;
            } catch (IOException failure) {
                cause = failure instanceof UnknownHostException ? "Unknown host" : failure.getMessage();
            }
        }
        if (cause != null) {
            throw new Refusal("The Spark master " + master + " cannot be reached: " + cause + ".");
        }
    }

    /** Whether it is a standalone master that is known to be on another machine. */
    public boolean isMasterElsewhere() {
        List<InetSocketAddress> masters = standaloneMasters();
        return !masters.isEmpty() && masters.stream().allMatch(SparkSettings::isElsewhere);
    }

    private static boolean isElsewhere(InetSocketAddress master) {
        try {
            return !master.isUnresolved()
                    && !master.getAddress().isLoopbackAddress()
                    && NetworkInterface.getByInetAddress(master.getAddress()) == null;
        } catch (SocketException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private List<InetSocketAddress> standaloneMasters() {
        if (!master.startsWith(STANDALONE)) {
            return List.of();
        }
        try {
            return Stream.of(master.substring(STANDALONE.length()).split(","))
                    .map(each -> URI.create(STANDALONE + each))
                    .map(uri -> new InetSocketAddress(uri.getHost(), uri.getPort()))
                    .toList();
        } catch (IllegalArgumentException malformed) {
            throw new Refusal("The Spark master " + master + " is not of the form spark://host:7077.");
        }
    }
}
