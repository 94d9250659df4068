package dev.loadstone.model.check;

import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import java.util.regex.Pattern;

/** The rules for a connection. Whether its database answers is for the connection test to find. */
public final class ConnectionRules {
    public static final String PASSWORD_IN_URL = "The URL holds a password, which exports and the history would show."
            + " Name an environment variable with password-env, or type the password in the browser.";

    private static final Pattern PASSWORD = Pattern.compile(
            "(?i)[?&;:(,]\\s*\\w{0,30}(password|pwd)\\d?\\s*=|//[^/@:?;]*:[^/@?;]*@|:thin:[^/@:]+/[^@]+@");
    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final int MAX_URL_LENGTH = 4000;

    private ConnectionRules() {}

    public static boolean holdsPassword(String url) {
        return PASSWORD.matcher(url.substring(0, Math.min(url.length(), MAX_URL_LENGTH)))
                .find();
    }

    static void check(ConnectionDefinition connection, ProblemReport report) {
        if (!connection.url().startsWith("jdbc:")) {
            report.add(
                    ProblemCode.INVALID_VALUE,
                    Place.of("url"),
                    "A JDBC URL is needed, such as jdbc:postgresql://host/database.");
        } else if (connection.url().length() > MAX_URL_LENGTH) {
            report.add(
                    ProblemCode.LIMIT_EXCEEDED,
                    Place.of("url"),
                    "The URL is longer than the limit of " + MAX_URL_LENGTH + " characters.");
        } else if (holdsPassword(connection.url())) {
            report.add(ProblemCode.PASSWORD_IN_MODEL, Place.of("url"), PASSWORD_IN_URL);
        }
        String variable = connection.passwordVariable();
        if (variable != null && !VARIABLE.matcher(variable).matches()) {
            // Not quoted: it may be the password itself, typed in the wrong place.
            report.add(
                    ProblemCode.INVALID_VALUE,
                    Place.of("password-env"),
                    "Expected the name of an environment variable: letters, digits and _.");
        }
    }
}
