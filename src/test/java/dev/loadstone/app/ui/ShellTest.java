package dev.loadstone.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.testing.ScreenTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShellTest extends ScreenTest {
    @Test
    void aRefusalListsEveryProblem() {
        Refusal refusal = new Refusal(List.of(
                Problem.of(ProblemCode.MISSING, Name.of("A"), Place.KEY, "is missing"),
                Problem.of(ProblemCode.MISSING, Name.of("B"), Place.NONE, "is <b>odd</b>")));
        UI.getCurrent().add(Buttons.plain("Try", () -> {
            throw refusal;
        }));

        click("Try");

        assertThat(text()).contains("2 problems", "A key: is missing", "B: is <b>odd</b>");
    }

    @Test
    void aRefusedConfirmationStaysOpenWithTheReason() {
        Confirmation dialog = new Confirmation("Delete it?", "Delete", () -> {
            throw new Conflict("A load is using it.");
        });
        dialog.open();

        click("Delete");

        assertThat(dialog.isOpened()).isTrue();
        assertThat(text(dialog)).contains("A load is using it.");
    }

    @Test
    void aNoticeReplacesTheOneBeforeIt() {
        Notices.failure("First");
        Notices.failure("Second");

        assertThat(text()).contains("Second").doesNotContain("First");
    }

    @Test
    void anUnexpectedFailureShowsNoInternals() {
        Notices.failure(new IllegalStateException("internal detail"));

        assertThat(text()).contains("Something unexpected went wrong").doesNotContain("internal detail");
    }
}
