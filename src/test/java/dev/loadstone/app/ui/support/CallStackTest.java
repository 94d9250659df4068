package dev.loadstone.app.ui.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.problem.Place;
import dev.loadstone.service.simulation.debug.Pause;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallStackTest {
    @Test
    void followsAStepIntoACallAndOutAgain() {
        Pause.Call routine = new Pause.Call("END", Place.of("end"), 3, List.of());
        Pause.Call form = new Pause.Call("CLEAN", Place.of("library", "TOOLS"), 8, List.of());
        List<Pause.Call> chosen = new ArrayList<>();
        CallStack stack = new CallStack(chosen::add);

        stack.show(List.of(routine));
        stack.show(List.of(form, routine));
        assertThat(stack.getItemLabelGenerator().apply(1)).isEqualTo("END, line 3");
        stack.show(List.of(routine));

        assertThat(chosen).containsExactly(routine, form, routine);
    }
}
