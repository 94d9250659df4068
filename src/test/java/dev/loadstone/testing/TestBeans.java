package dev.loadstone.testing;

import dev.loadstone.model.value.Words;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.Users;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** What the server supplies before it starts Spring, and one user for each role. */
@TestConfiguration(proxyBeanMethods = false)
class TestBeans {
    @Bean
    TestDatabaseHolder testDatabase(ConfigurableApplicationContext application) {
        TestServer.INSTANCE.atExit(application::close);
        return new TestDatabaseHolder(TestDatabase.create());
    }

    /** Keeps the fixture from being taken for one of the application's own sources of connections. */
    record TestDatabaseHolder(TestDatabase database) {}

    @Bean
    DatabaseAddress databaseAddress(TestDatabaseHolder holder) {
        return holder.database().address();
    }

    @Bean
    TemporaryHome temporaryHome() {
        return TemporaryHome.create();
    }

    @Bean
    Home home(TemporaryHome temporary) {
        return temporary.home();
    }

    @Bean
    ApplicationRunner testUsers(Users users) {
        return arguments -> CurrentUser.runAsSystem(() -> {
            for (Role role : Role.values()) {
                users.create(Words.of(role), ApplicationTest.PASSWORD, role);
            }
        });
    }
}
