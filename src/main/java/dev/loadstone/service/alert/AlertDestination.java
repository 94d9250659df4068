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
        if (channel == Channel.MAIL) {
            return address;
        }
        URI url = URI.create(address);
        return url.getScheme() + "://" + url.getRawAuthority() + "/…";
    }
}
