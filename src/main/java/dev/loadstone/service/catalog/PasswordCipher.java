package dev.loadstone.service.catalog;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;

/** AES-GCM. The connection's name is authenticated too, so a sealed password cannot be moved to another. */
record PasswordCipher(SecretKey key) {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final SecureRandom RANDOM = new SecureRandom();

    byte[] seal(Name connection, String password) {
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        try {
            byte[] text =
                    cipher(Cipher.ENCRYPT_MODE, connection, nonce).doFinal(password.getBytes(StandardCharsets.UTF_8));
            return ByteBuffer.allocate(NONCE_BYTES + text.length)
                    .put(nonce)
                    .put(text)
                    .array();
        } catch (GeneralSecurityException failure) {
            throw new IllegalStateException("Every Java runtime has AES-GCM", failure);
        }
    }

    String open(Name connection, byte[] sealed) {
        try {
            Cipher cipher = cipher(Cipher.DECRYPT_MODE, connection, sealed);
            return new String(cipher.doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES), StandardCharsets.UTF_8);
        } catch (GeneralSecurityException otherKey) {
            throw new Refusal("The password of the connection " + connection
                    + " was stored under the key of another home folder. An admin must type it again.");
        }
    }

    private Cipher cipher(int mode, Name connection, byte[] startingWithNonce) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, startingWithNonce, 0, NONCE_BYTES));
        cipher.updateAAD(connection.id().getBytes(StandardCharsets.UTF_8));
        return cipher;
    }
}
