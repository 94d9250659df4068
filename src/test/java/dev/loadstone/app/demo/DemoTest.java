package dev.loadstone.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.testing.ApplicationTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class DemoTest extends ApplicationTest {
    @Test
    void itsModelPassesTheCheck(@Autowired ModelService models) {
        assertThat(Demo.definitions()).isNotEmpty();
        assertThat(models.check(Demo.definitions())).isEmpty();
    }
}
