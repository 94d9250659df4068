package dev.loadstone.release;

import dev.loadstone.app.server.ServerApplication;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.database.Migrations;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.TestDatabase;
import dev.loadstone.testing.WarehouseCalls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextHolderStrategy;

/** An application of its own, which migrates the given database and serves it. */
final class Installation implements WarehouseCalls, AutoCloseable {
    static final String PASSWORD = "release-password";

    // Each application installs its own, and the one that the other tests share needs its own back.
    private final SecurityContextHolderStrategy sharedStrategy = SecurityContextHolder.getContextHolderStrategy();
    private final TestDatabase database;
    private final Home home;
    private final ConfigurableApplicationContext application;

    Installation(TestDatabase database, Path homeFolder) {
        this.database = database;
        Migrations.apply(database.address());
        home = Home.open(homeFolder);
        SpringApplication starter = new SpringApplication(ServerApplication.class);
        starter.setRegisterShutdownHook(false);
        starter.addInitializers(context -> {
            context.getBeanFactory().registerSingleton("home", home);
            context.getBeanFactory().registerSingleton("databaseAddress", database.address());
        });
        try {
            application = starter.run("--server.address=127.0.0.1", "--server.port=0", "--loadstone.bcrypt-cost=4");
        } catch (RuntimeException failure) {
            SecurityContextHolder.setContextHolderStrategy(sharedStrategy);
            throw failure;
        }
    }

    TestDatabase database() {
        return database;
    }

    Path home() {
        return home.folder();
    }

    <T> T bean(Class<T> type) {
        return application.getBean(type);
    }

    /** Calls a service as admin, as a screen would. */
    <T> void use(Class<T> service, Consumer<T> work) {
        CurrentUser.runAs("admin", Role.ADMIN, () -> work.accept(bean(service)));
    }

    String url() {
        return "http://127.0.0.1:" + application.getEnvironment().getProperty("local.server.port");
    }

    @Override
    public TestApi admin() {
        return new TestApi(url() + "/api/v1", Map.of()).signedIn("admin", PASSWORD);
    }

    @Override
    public String own(String text) {
        return text;
    }

    @Override
    public void close() throws IOException {
        application.close();
        SecurityContextHolder.setContextHolderStrategy(sharedStrategy);
        home.close();
    }
}
