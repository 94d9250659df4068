package dev.loadstone.platform.security;

import dev.loadstone.model.problem.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.stereotype.Component;

/** What a password must be like, and its slow hash. */
@Component
class Passwords {
    /** bcrypt reads no further. */
    private static final int MOST_BYTES = 72;

    private final BCryptPasswordEncoder encoder;

    Passwords(@Value("${loadstone.bcrypt-cost}") int cost) {
        this.encoder = new BCryptPasswordEncoder(cost);
    }

    String hash(String password) {
        if (password.codePointCount(0, password.length()) < Users.SHORTEST_PASSWORD) {
            throw new Refusal("A password needs at least " + Users.SHORTEST_PASSWORD + " characters");
        }
        if (isTooLong(password)) {
            throw new Refusal("A password can have at most " + MOST_BYTES + " bytes");
        }
        return encoder.encode(password);
    }

    /** Takes as long without a hash as with one, so that timing does not tell which users exist. */
    boolean matches(String password, Optional<String> hash) {
        if (isTooLong(password)) {
            return false;
        }
        if (hash.isEmpty()) {
            encoder.encode(password);
            return false;
        }
        return encoder.matches(password, hash.get());
    }

    private static boolean isTooLong(String password) {
        return password.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES;
    }
}
