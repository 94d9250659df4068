package dev.loadstone.service.alert;

import java.net.URI;
import java.util.Set;

/**
 * Where alerts of some kinds go.
 *
 * @param name of a webhook; empty until it is given one
 */
public record AlertDestination(long id, Channel channel, String name, String address, Set<Alert.Kind> kinds) {
    public enum Channel {
        WEBHOOK,
        MAIL
    }

    /** A webhook's path is often its secret, so it goes by its name and its host. */
    public String label() {
        return switch (channel) {
            case MAIL -> address;
            case WEBHOOK -> {
                URI url = URI.create(address);
                yield (name.isEmpty() ? "Webhook " + id : name) + " (" + url.getScheme() + "://" + url.getRawAuthority()
                        + "/…)";
            }
        };
    }
}
