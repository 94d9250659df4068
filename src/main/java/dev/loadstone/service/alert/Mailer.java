package dev.loadstone.service.alert;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.platform.database.Home;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.nio.charset.StandardCharsets;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.mail.MailException;
import org.springframework.mail.MailSendException;
import org.springframework.mail.SimpleMailMessage;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.security.crypto.encrypt.AesBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import org.springframework.security.crypto.keygen.KeyGenerators;
import org.springframework.stereotype.Component;

/** Keeps the mail server's settings, its password encrypted, and sends alerts through it as plain text. */
@Component
class Mailer {
    private static final String PATIENCE_MILLIS = "10000";
    private static final int NONCE_BYTES = 12;

    private final ConnectionSource database;
    private final Home home;

    Mailer(ConnectionSource database, Home home) {
        this.database = database;
        this.home = home;
    }

    static void check(String address) {
        try {
            new InternetAddress(address, true).validate();
        } catch (AddressException fault) {
            throw new Refusal(InvalidValue.quote(address) + " is no mail address.");
        }
    }

    Optional<MailServer> server() {
        return database.inTransaction(connection -> Jdbc.first(
                connection,
                "SELECT host, port, encryption, sender, login FROM loadstone.mail_server",
                row -> new MailServer(
                        row.getString(1),
                        row.getInt(2),
                        MailServer.Encryption.valueOf(row.getString(3)),
                        row.getString(4),
                        row.getString(5))));
    }

    synchronized void store(MailServer server, String password) {
        database.inTransaction(connection -> {
            Jdbc.update(connection, "DELETE FROM loadstone.mail_server");
            return Jdbc.update(
                    connection,
                    "INSERT INTO loadstone.mail_server (host, port, encryption, sender, login, sealed_password) VALUES (?, ?, ?, ?, ?, ?)",
                    server.host(),
                    server.port(),
                    server.encryption().name(),
                    server.sender(),
                    server.login(),
                    cipher().encrypt(password.getBytes(StandardCharsets.UTF_8)));
        });
    }

    /** A {@link Refusal} says why it was not taken. */
    void send(String address, Alert alert) {
        MailServer server = server().orElseThrow(() -> new Refusal("No mail server is set."));
        SimpleMailMessage mail = new SimpleMailMessage();
        mail.setFrom(server.sender());
        mail.setTo(address);
        mail.setSubject("Loadstone: " + alert.subject());
        mail.setText(alert.subject() + ".\n" + alert.detail() + "\n\nTime: "
                + alert.occurredAt().truncatedTo(ChronoUnit.SECONDS) + "\nPage: " + alert.path() + "\n");
        try {
            sender(server).send(mail);
        } catch (MailException failure) {
            Throwable cause = failure instanceof MailSendException refused && refused.getMessageExceptions().length > 0
                    ? refused.getMessageExceptions()[0]
                    : failure;
            throw new Refusal("The mail server " + server.host() + " did not take the mail: "
                    + String.valueOf(NestedExceptionUtils.getMostSpecificCause(cause)
                                    .getMessage())
                            .strip());
        }
    }

    private JavaMailSenderImpl sender(MailServer server) {
        JavaMailSenderImpl sender = new JavaMailSenderImpl();
        sender.setHost(server.host());
        sender.setPort(server.port());
        sender.setDefaultEncoding(StandardCharsets.UTF_8.name());
        if (!server.login().isEmpty()) {
            sender.setUsername(server.login());
            sender.setPassword(password());
        }
        sender.getJavaMailProperties()
                .putAll(
                        switch (server.encryption()) {
                            case NONE -> Map.of();
                            case STARTTLS ->
                                Map.of("mail.smtp.starttls.enable", "true", "mail.smtp.starttls.required", "true");
                            case TLS -> Map.of("mail.smtp.ssl.enable", "true");
                        });
        sender.getJavaMailProperties()
                .putAll(Map.of(
                        "mail.smtp.ssl.checkserveridentity", "true",
                        "mail.smtp.connectiontimeout", PATIENCE_MILLIS,
                        "mail.smtp.timeout", PATIENCE_MILLIS));
        return sender;
    }

    private String password() {
        byte[] sealed = database.inTransaction(connection -> Jdbc.first(
                        connection, "SELECT sealed_password FROM loadstone.mail_server", row -> row.getBytes(1))
                .orElseThrow());
        try {
            return new String(cipher().decrypt(sealed), StandardCharsets.UTF_8);
        } catch (IllegalStateException otherKey) {
            throw new Refusal(
                    "The mail server's password was stored under the key of another home folder. Type it again.");
        }
    }

    private BytesEncryptor cipher() {
        return new AesBytesEncryptor(
                home.secretKey(), KeyGenerators.secureRandom(NONCE_BYTES), AesBytesEncryptor.CipherAlgorithm.GCM);
    }
}
