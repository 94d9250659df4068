package dev.loadstone.service.alert;

import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresAdmin;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Where alerts go, and what has become of them. Without a destination nothing is sent anywhere. */
@Service
@RequiresAdmin
public class Alerts {
    private static final int LONGEST_ADDRESS = 2_000;
    private static final int HIGHEST_PORT = 65_535;

    private final Outbox outbox;
    private final Mailer mailer;
    private final AlertSender courier;

    Alerts(Outbox outbox, Mailer mailer, AlertSender courier) {
        this.outbox = outbox;
        this.mailer = mailer;
        this.courier = courier;
    }

    public List<AlertDestination> destinations() {
        return outbox.destinations();
    }

    public AlertDestination add(AlertDestination.Channel channel, String address, Set<Alert.Kind> kinds) {
        if (address.length() > LONGEST_ADDRESS) {
            throw new Refusal("An address has at most " + LONGEST_ADDRESS + " characters.");
        }
        switch (channel) {
            case WEBHOOK -> Webhooks.check(address);
            case MAIL -> Mailer.check(address);
        }
        if (channel == AlertDestination.Channel.MAIL && mailer.server().isEmpty()) {
            throw new Refusal("Set the mail server first.");
        }
        if (kinds.isEmpty()) {
            throw new Refusal("Choose at least one kind of alert.");
        }
        return new AlertDestination(
                outbox.addDestination(channel, address, kinds), channel, address, Set.copyOf(kinds));
    }

    /** Its alerts go with it, delivered or not. */
    public void remove(long destination) {
        outbox.removeDestination(destination);
    }

    /** Sends at once. A {@link Refusal} says why it did not arrive. */
    public void test(long destination) {
        courier.send(
                destinations().stream()
                        .filter(each -> each.id() == destination)
                        .findFirst()
                        .orElseThrow(() -> new NotFound("destination", destination)),
                new Alert(
                        Alert.Kind.TEST,
                        "This is a test",
                        "It was sent by " + CurrentUser.name() + ".",
                        "/alerts",
                        Instant.now()));
    }

    /** The newest first. */
    public List<Delivery> deliveries(int limit) {
        return outbox.newest(limit);
    }

    public Optional<MailServer> mailServer() {
        return mailer.server();
    }

    /** The password comes with every change, so that a stored one is never sent to another host. */
    public void setMailServer(MailServer server, String password) {
        if (!server.host().matches("[\\w.:-]{1,253}")) {
            throw new Refusal(InvalidValue.quote(server.host()) + " is no name or address of a host.");
        }
        if (server.port() < 1 || server.port() > HIGHEST_PORT) {
            throw new Refusal("The port must be from 1 to " + HIGHEST_PORT + ".");
        }
        if (!server.login().isEmpty() && password.isEmpty()) {
            throw new Refusal("Type the password of " + server.login() + ".");
        }
        Mailer.check(server.sender());
        mailer.store(server, password);
    }
}
