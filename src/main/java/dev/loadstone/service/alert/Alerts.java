package dev.loadstone.service.alert;

import dev.loadstone.model.problem.Conflict;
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
    private static final int LONGEST_NAME = 60;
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

    /** Without a name, it goes by its number. */
    public synchronized AlertDestination addWebhook(String name, String url, Set<Alert.Kind> kinds) {
        requireShort(url);
        Webhooks.check(url);
        return add(AlertDestination.Channel.WEBHOOK, freeName(name), url, kinds);
    }

    public AlertDestination addMail(String address, Set<Alert.Kind> kinds) {
        requireShort(address);
        Mailer.check(address);
        if (mailer.server().isEmpty()) {
            throw new Refusal("Set the mail server first.");
        }
        return add(AlertDestination.Channel.MAIL, "", address, kinds);
    }

    private static void requireShort(String address) {
        if (address.length() > LONGEST_ADDRESS) {
            throw new Refusal("An address has at most " + LONGEST_ADDRESS + " characters.");
        }
    }

    private AlertDestination add(AlertDestination.Channel channel, String name, String address, Set<Alert.Kind> kinds) {
        if (kinds.isEmpty()) {
            throw new Refusal("Choose at least one kind of alert.");
        }
        return new AlertDestination(
                outbox.addDestination(channel, name, address, kinds), channel, name, address, Set.copyOf(kinds));
    }

    public synchronized void renameWebhook(long webhook, String name) {
        String old = destination(webhook).name();
        outbox.nameDestination(webhook, name.strip().equalsIgnoreCase(old) ? name.strip() : freeName(name));
    }

    private String freeName(String typed) {
        String name = typed.strip();
        if (name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new Refusal("A webhook's name is one line of at most " + LONGEST_NAME + " characters.");
        }
        if (!name.isEmpty()
                && destinations().stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
            throw new Conflict("There is already a webhook " + InvalidValue.quote(name) + ".");
        }
        return name;
    }

    private AlertDestination destination(long id) {
        return destinations().stream()
                .filter(each -> each.id() == id)
                .findFirst()
                .orElseThrow(() -> new NotFound("destination", id));
    }

    /** Its alerts go with it, delivered or not. */
    public void remove(long destination) {
        outbox.removeDestination(destination);
    }

    /** Sends at once. A {@link Refusal} says why it did not arrive. */
    public void test(long destination) {
        courier.send(
                destination(destination),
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
