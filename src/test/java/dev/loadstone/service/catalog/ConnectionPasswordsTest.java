package dev.loadstone.service.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.testing.ApplicationTest;
import java.util.Arrays;
import java.util.List;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ConnectionPasswordsTest extends ApplicationTest {
    @Autowired
    private ConnectionPasswords passwords;

    @Autowired
    private ModelService models;

    private final Name name = Name.of(unique("ERP"));

    private ConnectionDefinition connection() {
        return new ConnectionDefinition(name, "", "jdbc:postgresql://127.0.0.1/erp", "reader", null);
    }

    @Test
    void aTypedPasswordIsStoredEncryptedAndGoesWithItsConnection() {
        models.activate(List.of(connection()));
        passwords.set(name, "geheim-ß");

        assertThat(passwords.typed(name)).contains("geheim-ß");
        assertThat(database().texts("SELECT encode(sealed, 'escape') FROM loadstone.connection_password"))
                .isNotEmpty()
                .noneMatch(stored -> stored.contains("geheim"));
        assertThat(models.export(List.of(name))).doesNotContain("geheim");

        models.delete(connection().id());
        assertThat(passwords.isSet(name)).isFalse();
    }

    @Test
    void anotherHomesKeyAsksForThePasswordAgain() {
        byte[] otherKey = new byte[32];
        Arrays.fill(otherKey, (byte) 1);
        byte[] sealed = new PasswordCipher(new SecretKeySpec(otherKey, "AES")).seal(name, "secret");

        assertThatThrownBy(() -> new PasswordCipher(new SecretKeySpec(new byte[32], "AES")).open(name, sealed))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("type it again");
    }
}
