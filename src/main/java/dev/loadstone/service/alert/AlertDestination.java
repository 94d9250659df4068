package dev.loadstone.service.alert;

import java.net.URI;
import java.util.Set;

/** Where alerts of some kinds go. */
public record AlertDestination(long id, Channel channel, String address, Set<Alert.Kind> kinds) {
    public enum Channel {
        WEBHOOK,
        MAIL
    }

    /** A webhook's path is often its secret, so only its host is shown. */
    public String label() {
        return switch (channel) {
            case MAIL -> address;
            case WEBHOOK -> {
                URI url = URI.create(address);
                yield url.getScheme() + "://" + url.getRawAuthority() + "/…";
            }
        };
    }
}
