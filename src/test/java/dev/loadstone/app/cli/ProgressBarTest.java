package dev.loadstone.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void itRedrawsOneLineOnlyOnAChangeAndWipesItAtTheEnd() {
        StringWriter terminal = new StringWriter();

        try (ProgressBar bar = new ProgressBar(new PrintWriter(terminal))) {
            bar.show(0.5, "reading");
            bar.show(0.501, "reading");
            bar.show(1.2, "end");
        }

        assertThat(terminal.toString().split("\r"))
                .containsExactly(
                        "",
                        "[###############---------------]  50%  reading",
                        "[##############################] 100%  end    ",
                        " ".repeat(42));
    }
}
