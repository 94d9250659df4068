package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.select.Select;
import dev.loadstone.service.simulation.debug.Pause;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The calls of a stop. They are chosen by depth, since two calls of a recursion may be equal. */
final class CallStack extends Select<Integer> {
    private transient List<Pause.Call> calls = List.of();

    CallStack(Consumer<Pause.Call> onChoice) {
        setAriaLabel("Call stack");
        setWidth("16rem");
        setVisible(false);
        setItemLabelGenerator(
                depth -> calls.get(depth).name() + ", line " + calls.get(depth).line());
        addValueChangeListener(change -> getOptionalValue().map(calls::get).ifPresent(onChoice));
    }

    /** Chooses the innermost call, which comes first. */
    void show(List<Pause.Call> ofStop) {
        // The items are labelled as soon as they are set, so their calls must be in place by then.
        calls = ofStop;
        setItems(IntStream.range(0, calls.size()).boxed().toList());
        setVisible(calls.size() > 1);
        setValue(0);
    }
}
