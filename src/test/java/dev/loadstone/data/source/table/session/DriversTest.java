package dev.loadstone.data.source.table.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.value.Name;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriversTest {
    /** A driver that only a jar's service file makes known. */
    public static final class FolderDriver extends org.h2.Driver {
        @Override
        public boolean acceptsURL(String url) {
            return url.startsWith("jdbc:folder:");
        }

        @Override
        public Connection connect(String url, Properties properties) throws SQLException {
            return new org.h2.Driver().connect("jdbc:h2:mem:", properties);
        }
    }

    @Test
    void aJarThatIsPutIntoTheFolderIsFoundWithoutARestart(@TempDir Path folder) throws IOException {
        SourceDatabases databases = new SourceDatabases(folder, name -> Optional.empty());
        ConnectionDefinition erp = new ConnectionDefinition(Name.of("ERP"), "", "jdbc:folder:erp", "reader", null);
        assertThatThrownBy(() -> databases.test(erp, "typed")).hasMessageContaining(folder.toString());

        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("driver.jar")))) {
            jar.putNextEntry(new ZipEntry("META-INF/services/java.sql.Driver"));
            jar.write(FolderDriver.class.getName().getBytes(StandardCharsets.UTF_8));
        }
        assertThat(databases.test(erp, "typed")).startsWith("H2");
    }
}
