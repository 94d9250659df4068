package dev.loadstone.app.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.vaadin.flow.component.button.Button;
import dev.loadstone.testing.ScreenTest;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ConfirmationTest extends ScreenTest {
    @Test
    void aSecondClickThatWasOnItsWayDoesNotActAgain() {
        AtomicInteger actions = new AtomicInteger();
        new Confirmation("Start it?", "Start", actions::incrementAndGet).open();
        Button start = LocatorJ._get(Button.class, button -> button.withText("Start"));

        start.click();
        start.click();

        assertThat(actions).hasValue(1);
    }
}
