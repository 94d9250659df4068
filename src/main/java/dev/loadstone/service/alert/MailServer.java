package dev.loadstone.service.alert;

/**
 * The SMTP server that mail is handed to.
 *
 * @param login empty if the server asks for none
 */
public record MailServer(String host, int port, Encryption encryption, String sender, String login) {
    public enum Encryption {
        STARTTLS,
        TLS,
        NONE
    }
}
