package dev.loadstone.platform.database;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Tries a port before something slow is started on it. */
public final class Ports {
    private Ports() {}

    /**
     * Returns the port if it is free, or any free port for 0.
     *
     * @param option what to tell the operator to change
     */
    public static int requireFree(String host, int port, String option) {
        if (port < 0 || port > 65_535) {
            throw new SetupFailure(option + " must be between 0 and 65535, not " + port);
        }
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getByName(host))) {
            return probe.getLocalPort();
        } catch (IOException failure) {
            throw new SetupFailure(
                    String.valueOf(failure.getMessage()).contains("in use")
                            ? "Port " + port + " is already in use. Stop what uses it, or choose another with " + option
                            : "Cannot listen on " + host + ", port " + port + ": " + failure.getMessage());
        }
    }
}
