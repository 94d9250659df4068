package dev.loadstone.data.source.table.session;

import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in JDBC drivers and those in a folder of jars. A jar that is added is found without a restart. */
final class Drivers {
    private static final Pattern SCHEME = Pattern.compile("jdbc:\\w{1,30}:");

    private final Path folder;
    private final Driver postgres = new org.postgresql.Driver();
    private @Nullable List<Path> loadedJars;
    private List<Driver> loaded = List.of();

    Drivers(Path folder) {
        this.folder = folder;
    }

    Driver accepting(ConnectionDefinition definition) throws SQLException {
        if (postgres.acceptsURL(definition.url())) {
            return postgres;
        }
        Matcher scheme = SCHEME.matcher(definition.url());
        if (!scheme.lookingAt() || scheme.group().equals("jdbc:postgresql:")) {
            throw new Refusal("The URL of the connection " + definition.name()
                    + " is not of the form jdbc:postgresql://host:5432/database.");
        }
        for (Driver driver : others()) {
            if (driver.acceptsURL(definition.url())) {
                return driver;
            }
        }
        throw new Refusal("No driver takes the " + scheme.group() + " URL of the connection " + definition.name()
                + ". Put the driver's jar into " + folder + ".");
    }

    private synchronized List<Driver> others() {
        try {
            List<Path> jars = jars();
            if (!jars.equals(loadedJars)) {
                List<URL> urls = new ArrayList<>();
                for (Path jar : jars) {
                    urls.add(jar.toUri().toURL());
                }
                // The loader stays open, because a running load may still need classes from it.
                ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), Drivers.class.getClassLoader());
                loaded = ServiceLoader.load(Driver.class, loader).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
                loadedJars = jars;
            }
            return loaded;
        } catch (IOException | ServiceConfigurationError | LinkageError failure) {
            throw new Refusal("The drivers in " + folder + " cannot be loaded: " + failure.getMessage());
        }
    }

    private List<Path> jars() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }
}
